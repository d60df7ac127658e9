//! A lesson, and the link that holds all of it.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::origin::Origin;
use super::puzzle_set::{Choice, MOST_DRAWN};
use crate::engine::{Level, Puzzle, Weights};
use crate::game::chapters::Chapter;
use crate::game::preferences::Timer;
use crate::game::settings::Settings;
use crate::text::Language;

/// Puzzles stay readable in a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',');

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: String,
    /// A fixed set. Without any, the lesson adapts within `levels`.
    pub puzzles: Vec<Rc<Puzzle>>,
    pub in_digits: bool,
    /// In place of any puzzles.
    pub chapters: Vec<Chapter>,
    /// None for an adaptive lesson, and where a link does not say.
    pub origin: Option<Origin>,
    pub levels: (Level, Level),
    pub count: usize,
    /// None leaves these to the pupil.
    pub timer: Option<Timer>,
    pub language: Option<Language>,
    pub seconds: Option<u32>,
    pub hints: bool,
    pub weights: Weights,
}

impl Lesson {
    pub fn of(settings: &Settings) -> Self {
        let only = settings.level.map(|level| (level, level));
        Self {
            title: settings.title.clone(),
            puzzles: settings.puzzles.clone(),
            in_digits: settings.in_digits,
            chapters: settings.chapters.clone(),
            origin: Origin::read(&settings.chosen),
            levels: settings.levels.or(only).unwrap_or((Level::FIRST, Level::LAST)),
            count: settings.round_length(),
            timer: settings.timer,
            language: settings.language,
            seconds: settings.seconds,
            hints: settings.allows_hints(),
            weights: settings.weights,
        }
    }

    /// To go on from. A link to one board or level becomes a set from it, still to be drawn.
    pub fn to_edit(settings: &Settings) -> Self {
        let lesson = Self::of(settings);
        let choice = match (settings.board, settings.level) {
            _ if !lesson.puzzles.is_empty() => return lesson,
            (Some(board), _) => Choice::Board(board),
            (None, Some(level)) => Choice::Levels(level, level),
            (None, None) => return lesson,
        };
        Self { origin: Some(Origin::Drawn(choice)), count: lesson.count.min(MOST_DRAWN), ..lesson }
    }

    /// Chapters teach with flowers.
    pub fn shows_digits(&self) -> bool {
        self.in_digits && self.chapters.is_empty()
    }

    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Petalogic")
    }

    pub fn as_settings(&self) -> Settings {
        let adapts = self.puzzles.is_empty() && self.chapters.is_empty();
        Settings {
            title: self.title.clone(),
            puzzles: self.puzzles.clone(),
            in_digits: self.shows_digits(),
            chapters: self.chapters.clone(),
            levels: adapts.then_some(self.levels),
            count: adapts.then_some(self.count),
            chosen: self.origin.map(Origin::write).unwrap_or_default(),
            timer: self.timer,
            seconds: self.seconds.filter(|_| self.timer != Some(Timer::Off)),
            weights: self.weights,
            language: self.language,
            // Always, and so last: mail programs drop a link's final full stop or comma.
            hints: Some(self.hints),
            ..Settings::default()
        }
    }

    pub fn query(&self) -> String {
        query(&self.as_settings().write())
    }
}

pub fn query(settings: &[(&str, String)]) -> String {
    let pair =
        |(name, value): &(_, String)| format!("{name}={}", utf8_percent_encode(value, ESCAPED));
    settings.iter().map(pair).collect::<Vec<_>>().join("&")
}
