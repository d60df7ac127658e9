//! What goes into the game, and what comes out.

use std::rc::Rc;

use super::bank::Bank;
use super::chapters::Chapter;
use super::garden::Item;
use super::log::Entry;
use super::marks::Mark;
use super::player::Picture;
use super::preferences::Preference;
use super::round::Totals;
use super::row::Edit;
use super::save::{Reply, Request};
use super::screen::Screen;
use super::settings::Settings;
use super::task::{Done, Task};
use crate::engine::Kind;
use crate::store::{News, Unreadable};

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
    /// Goes on with the round that was found, where Start would begin another.
    GoOn,
    /// Drops the round and begins another.
    Restart,
    Edit(Edit),
    Mark(Mark),
    /// Begins a hint, or shows its next stage.
    Hint,
    /// Answers the hint's question with this flower.
    Choose(Kind),
    /// Puts away the pencil, the hint, or the idea that shows.
    CloseGuide,
    /// Turns "show me why" this many pages, opening or closing it as needed. In a chapter's first
    /// part, it turns the scenes.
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
    /// In a host page: the game has come into view, or has left it.
    InView(bool),
    /// Time has passed.
    Wake,
    Go(Screen),
    /// The browser's Back.
    Back,
    Prefer(Preference),
    /// Turns the letter and number keys on or off, for the whole device.
    Shortcuts(bool),
    Rename(String),
    /// Types a name on the hand-in.
    Sign(String),
    Depict(Picture),
    ChoosePlayer(u64),
    /// The part of the address after `#`, which has a card or a class's pictures. Empty if it has neither.
    Invited(String),
    /// From a school's server: the settings of the lesson to turn to.
    Assign(Rc<Settings>),
    Bank(Rc<Bank>),
    AddPlayer,
    DeletePlayer,
    ChooseSeedling(Item),
    /// Plants in this plot, picks up what is there, or puts down there what was picked up.
    Tend(usize),
    /// Digs up what was picked up.
    Dig,
    /// Begins this chapter, or goes on with it.
    Open(Chapter),
    /// Goes from a chapter's first part straight to its trial.
    KnowIt,
    /// Opens the log's entry with this index.
    ReviewPast(usize),
    Export {
        everyone: bool,
    },
    Copied,
    /// The text of a code or a file.
    Import(Result<Rc<str>, Unreadable>),
    Stored(News<Reply>),
    /// This share of the task is done.
    Working(f64),
    Worked(Done),
    /// Drops the task.
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send [`Event::Wake`] after this many milliseconds, unless another event comes first.
    WakeIn(u32),
    Play(Sound),
    /// Speak `wording::reading`.
    ReadAloud,
    /// Stop speaking, since those words have left the screen.
    Hush,
    /// Run it, and send what comes of it as [`Event::Stored`].
    Store(Request),
    /// Have `work::run` do it, in place of any other, and send [`Event::Worked`].
    Work(Task),
    /// In an LMS, in place of saving the round.
    Bookmark(String),
    /// In an LMS: the grade so far, from 0 to 100, and whether it now stands.
    Grade(u32, bool),
    /// By the player with this id.
    Answered(u64, Entry),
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
