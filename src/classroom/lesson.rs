//! A lesson, and the link that holds all of it.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::{Level, Puzzle, Weights};
use crate::game::preferences::Timer;
use crate::game::settings::Settings;
use crate::game::text::Language;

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
            hints: !settings.no_hints,
            weights: settings.weights,
        }
    }

    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Petalogic")
    }

    /// As names and values, which [`Settings::read`] takes.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let puzzles: Vec<_> = self.puzzles.iter().map(ToString::to_string).collect();
        let adapts = puzzles.is_empty();
        let settings = [
            ("lesson", Some(self.title.trim().to_owned()).filter(|title| !title.is_empty())),
            ("puzzle", (!adapts).then(|| puzzles.join(","))),
            ("levels", adapts.then(|| format!("{}-{}", self.levels.0, self.levels.1))),
            ("count", adapts.then(|| self.count.to_string())),
            ("timer", self.timer.map(|timer| timer.name().to_owned())),
            (
                "seconds",
                self.seconds.filter(|_| self.timer != Some(Timer::Off)).map(|s| s.to_string()),
            ),
            ("weights", (self.weights != Weights::default()).then(|| self.weights.to_string())),
            ("lang", self.language.map(|language| language.tag().to_owned())),
            // Last, since mail programs drop a link's final full stop or comma.
            ("hints", Some(if self.hints { "on" } else { "off" }.to_owned())),
        ];
        settings.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub fn query(&self) -> String {
        query(&self.settings())
    }
}

pub fn query(settings: &[(&str, String)]) -> String {
    let pair =
        |(name, value): &(_, String)| format!("{name}={}", utf8_percent_encode(value, ESCAPED));
    settings.iter().map(pair).collect::<Vec<_>>().join("&")
}
