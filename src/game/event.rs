//! What goes into the game, and what comes out.

use super::answer::Answer;
use super::preferences::Preference;
use super::round::Totals;
use super::row::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Start,
    Edit(Edit),
    Submit,
    Skip,
    Next,
    Pause,
    Resume,
    /// The tab was hidden, or is shown again.
    Hidden(bool),
    /// Time has passed.
    Wake,
    GoHome,
    OpenOptions,
    Prefer(Preference),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send [`Event::Wake`] after this many milliseconds, unless another event comes first.
    WakeIn(u32),
    Play(Sound),
    Answered(Answer),
    Finished(Totals),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Nudge,
    Right,
    Miss,
    Fanfare,
}

/// The last thing worth pointing out, on the screen and to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This place changed, or the cursor moved to it.
    Place(usize),
    /// A flower was pressed while no place was empty.
    RowFull,
    /// OK was pressed while some place was empty.
    Unfinished,
    FewCoins(u32),
}
