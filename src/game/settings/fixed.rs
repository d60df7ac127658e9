//! The settings of one link, and what follows from them.

use std::fmt::Display;
use std::rc::Rc;

use crate::engine::typed::Mistyped;
use crate::engine::{Board, Level, Puzzle, PuzzleError, Seed, Weights};
use crate::game::chapters::Chapter;
use crate::game::learner::Estimator;
use crate::game::preferences::{Preferences, Timer};
use crate::store::fingerprint;
use crate::text::Language;

pub const MAX_PUZZLES: usize = 1000;
pub const MAX_TITLE_CHARS: usize = 60;
pub const MAX_SECONDS: u64 = 3600;
const USUAL_COUNT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub puzzles: Vec<Rc<Puzzle>>,
    /// Whether puzzles show as a lock.
    pub in_digits: bool,
    pub chapters: Vec<Chapter>,
    pub board: Option<Board>,
    pub level: Option<Level>,
    /// The lowest and the highest that the game adapts within.
    pub levels: Option<(Level, Level)>,
    pub seed: Option<Seed>,
    pub count: Option<usize>,
    pub timer: Option<Timer>,
    pub seconds: Option<u32>,
    pub language: Option<Language>,
    pub estimator: Estimator,
    pub hints: Option<bool>,
    pub saving: Option<bool>,
    pub weights: Weights,
    pub title: String,
    /// How the teacher chose the puzzles. Only the desk reads it.
    pub chosen: String,
    /// The address of the site that a hand-in's link opens.
    pub desk: Option<String>,
    /// The origin that an iframe tells its results to. Only the page's script uses it.
    pub parent: Option<String>,
    /// Equal for links that ask for the same round, whatever their language.
    pub lesson: u32,
    /// Under which an unfinished round is saved.
    pub slot: u32,
    pub refused: Vec<Refusal>,
}

/// What a link fixes is not offered, nor what would change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Open {
    pub board: bool,
    pub challenge: bool,
    pub timer: bool,
    pub stretch: bool,
    pub language: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub setting: String,
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    NotInRange(u64, u64),
    NotOneOf(Vec<&'static str>),
    Board(PuzzleError),
    /// The puzzle with this number, from 1.
    Puzzle(usize, Mistyped),
    TooManyPuzzles(usize),
    NotAnOrigin,
    NotLevels,
    NotWeights,
    /// There is no such setting, but this one is a slip of a key away.
    NearlyOurs(&'static str),
}

impl Settings {
    /// Games in different scopes keep their rounds apart.
    pub fn in_scope(self, scope: &str) -> Self {
        Self { slot: self.lesson ^ fingerprint(scope), ..self }
    }

    /// For a lesson that a school's server has set, in a page with these settings of its own.
    pub fn for_lesson(&self, lesson: Self) -> Self {
        let slot = lesson.lesson ^ self.slot ^ self.lesson;
        let language = lesson.language.or(self.language);
        Self { slot, language, saving: self.saving, desk: self.desk.clone(), ..lesson }
    }

    /// Saved rounds are found by this text's fingerprint, so what it has must keep its spelling.
    pub(super) fn lesson_text(&self) -> String {
        let mut text = String::new();
        let mut add = |name: &str, value: &dyn Display| text.push_str(&format!("{name}={value}&"));
        self.puzzles.iter().for_each(|puzzle| add("puzzle", puzzle));
        self.chapters.iter().for_each(|chapter| add("chapter", &chapter.name()));
        self.board.inspect(|board| add("board", board));
        self.level.inspect(|level| add("level", level));
        self.seed.inspect(|seed| add("seed", &seed.0));
        self.timer.inspect(|timer| add("timer", &timer.name()));
        self.seconds.inspect(|seconds| add("seconds", seconds));
        self.levels.inspect(|(low, high)| add("levels", &format_args!("{low}-{high}")));
        (!self.allows_hints()).then(|| add("hints", &"off"));
        (!self.title.is_empty()).then(|| add("lesson", &self.title));
        add("count", &self.round_length());
        add("rating", &self.estimator.name());
        text
    }

    pub fn allows_hints(&self) -> bool {
        self.hints != Some(false)
    }

    pub fn allows_saving(&self) -> bool {
        self.saving != Some(false)
    }

    /// Which options a player with these preferences still has.
    pub fn leave_open(&self, chosen: Preferences) -> Open {
        Open {
            board: self.adapts() && self.levels.is_none(),
            challenge: self.adapts() && chosen.board.is_none(),
            timer: self.timer.is_none() && self.chapters.is_empty(),
            stretch: self.seconds.is_none()
                && self.chapters.is_empty()
                && chosen.timer != Timer::Off,
            language: self.language.is_none(),
        }
    }

    pub fn round_length(&self) -> usize {
        if self.puzzles.is_empty() { self.count.unwrap_or(USUAL_COUNT) } else { self.puzzles.len() }
    }

    /// Whether somebody chose these puzzles for the player.
    pub fn is_lesson(&self) -> bool {
        !self.adapts() || self.levels.is_some() || !self.title.is_empty()
    }

    pub fn adapts(&self) -> bool {
        self.puzzles.is_empty()
            && self.chapters.is_empty()
            && self.board.is_none()
            && self.level.is_none()
    }
}
