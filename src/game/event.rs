//! What goes into the game, and what comes out.

use super::answer::Answer;
use super::marks::Mark;
use super::preferences::Preference;
use super::round::Totals;
use super::row::Edit;
use super::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Start,
    Edit(Edit),
    Mark(Mark),
    /// Begins a hint, or shows its next stage.
    Hint,
    /// Puts away the hint, or stops crossing out.
    CloseGuide,
    /// Turns "show me why" this many pages, opening or closing it as needed.
    Why(isize),
    Tutorial(bool),
    ReadAloud,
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
    Speak(Language, String),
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
    /// The crosses under this place changed.
    Marks(usize),
    /// The bee has something new to say.
    Guide,
    /// A flower was pressed while no place was empty.
    RowFull,
    /// OK was pressed while some place was empty.
    Unfinished,
    FewCoins(u32),
}
