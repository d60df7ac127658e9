//! What goes into the game, and what comes out.

use std::rc::Rc;

use super::garden::Item;
use super::log::Entry;
use super::marks::Mark;
use super::player::Picture;
use super::preferences::Preference;
use super::round::Totals;
use super::row::Edit;
use super::save::{Reply, Request, Unreadable};
use super::screen::Screen;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Monotonic, from any fixed moment. It times the puzzles.
    pub clock_ms: u64,
    /// Since 1970. It dates the log, and may jump.
    pub date_ms: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Start,
    /// Drops the round and begins another. Only a host page sends it.
    Restart,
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
    Go(Screen),
    /// The browser's Back.
    Back,
    Prefer(Preference),
    /// Turns the letter and number keys on or off, for the whole device.
    Shortcuts(bool),
    Rename(String),
    Depict(Picture),
    ChoosePlayer(u64),
    AddPlayer,
    DeletePlayer,
    ChooseSeedling(Item),
    /// Plants in this plot, or digs up what is there.
    Tend(usize),
    /// Opens the log's entry with this index.
    ReviewPast(usize),
    Export {
        everyone: bool,
    },
    Copied,
    /// The text of a code or a file.
    Import(Result<Rc<str>, Unreadable>),
    Stored(Reply),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send [`Event::Wake`] after this many milliseconds, unless another event comes first.
    WakeIn(u32),
    Play(Sound),
    /// Speak `wording::reading`.
    ReadAloud,
    /// Run it, and send each reply as [`Event::Stored`].
    Store(Request),
    /// In an LMS, in place of saving the round. The grade is from 0 to 100.
    Bookmark {
        text: String,
        grade: Option<u32>,
        complete: bool,
    },
    Answered(Entry),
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
