//! A lesson, and the link that holds all of it.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::{Level, Puzzle, Weights};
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
            levels: settings.levels.or(only).unwrap_or((Level::FIRST, Level::LAST)),
            count: settings.round_length(),
            timer: settings.timer,
            language: settings.language,
            seconds: settings.seconds,
            hints: settings.allows_hints(),
            weights: settings.weights,
        }
    }

    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Petalogic")
    }

    pub fn as_settings(&self) -> Settings {
        let adapts = self.puzzles.is_empty();
        Settings {
            title: self.title.clone(),
            puzzles: self.puzzles.clone(),
            levels: adapts.then_some(self.levels),
            count: adapts.then_some(self.count),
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
