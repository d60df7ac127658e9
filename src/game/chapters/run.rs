//! One go at a chapter's puzzles: the practice, and then the trial for its stars.

use std::rc::Rc;

use super::data::{Chapter, Help};
use crate::engine::Puzzle;

/// One for each puzzle of the trial.
pub const MOST_STARS: u8 = 3;
pub const STARS_TO_PASS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub puzzle: Rc<Puzzle>,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub chapter: Chapter,
    pub exercises: Vec<Exercise>,
}

impl Run {
    pub fn practice_length(&self) -> usize {
        self.exercises.len().saturating_sub(MOST_STARS.into())
    }
}

/// What the log notes with an answer in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnPath {
    pub chapter: Chapter,
    /// With the trial's last answer, those that it won. Otherwise 0.
    pub stars: u8,
}

/// The most that a player has won in each chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars(Vec<u8>);

impl Default for Stars {
    fn default() -> Self {
        Self(Chapter::all().map(|_| 0).collect())
    }
}

impl Stars {
    pub fn of(&self, chapter: Chapter) -> u8 {
        self.0[chapter.index()]
    }

    pub fn is_done(&self, chapter: Chapter) -> bool {
        self.of(chapter) >= STARS_TO_PASS
    }

    pub fn furthest_done(&self) -> Option<Chapter> {
        Chapter::all().rfind(|&chapter| self.is_done(chapter))
    }

    pub fn add(&mut self, OnPath { chapter, stars }: OnPath) {
        self.0[chapter.index()] = stars.min(MOST_STARS).max(self.of(chapter));
    }
}
