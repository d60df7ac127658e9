//! Answers of many pupils, merged. Each name and puzzle is held once, so millions fit.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::engine::rating::Response;
use crate::engine::{Code, CodeError, Puzzle, PuzzleError, signed_residual_time};
use crate::game::answer::Outcome;

#[derive(Default)]
pub struct Log {
    /// In the order of their first answers.
    pub pupils: Vec<String>,
    pub puzzles: Vec<Puzzle>,
    pub answers: Vec<Logged>,
    pupil_by_name: HashMap<String, u32>,
    puzzle_by_text: HashMap<String, u32>,
    seen: HashSet<(u32, Box<str>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logged {
    pub pupil: u32,
    pub puzzle: u32,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub limit_ms: Option<u32>,
}

/// One answer as a file has it.
pub struct Row<'a> {
    /// Empty, or the same in every copy of this answer.
    pub id: &'a str,
    pub pupil: &'a str,
    pub puzzle: &'a str,
    pub answer: &'a str,
    pub time_ms: u32,
    pub limit_ms: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error("the pupil is empty")]
    NoPupil,
    #[error("the puzzle cannot be used: {0}")]
    Puzzle(#[from] PuzzleError),
    #[error("the answer cannot be used: {0}")]
    Answer(#[from] CodeError),
    #[error("time_ms is {0}, far past the limit of {1}; are both in milliseconds?")]
    PastLimit(u32, u32),
    #[error("limit_ms is 0; leave it empty for the timer off")]
    NoTime,
}

impl Log {
    /// A row whose id this pupil already has is a copy, and is passed over.
    pub fn add(&mut self, row: &Row) -> Result<(), RowError> {
        let Row { time_ms, limit_ms, .. } = *row;
        match limit_ms {
            _ if row.pupil.is_empty() => return Err(RowError::NoPupil),
            Some(0) => return Err(RowError::NoTime),
            // Other programs may log a time-out a little late.
            Some(limit) if time_ms / 2 > limit => return Err(RowError::PastLimit(time_ms, limit)),
            _ => {}
        }
        let puzzle = self.puzzle_index(row.puzzle)?;
        let outcome = if !row.answer.is_empty() {
            let given: Code = row.answer.parse()?;
            let puzzle = &self.puzzles[puzzle as usize];
            match puzzle.board().check(given) {
                // Other programs may let a pupil repeat a flower where that is not allowed.
                Ok(()) | Err(CodeError::Repeat(_)) if given == puzzle.answer() => Outcome::Right,
                Ok(()) | Err(CodeError::Repeat(_)) => Outcome::Wrong,
                Err(error) => return Err(error.into()),
            }
        } else if limit_ms.is_some_and(|limit| time_ms >= limit) {
            Outcome::Timeout
        } else {
            Outcome::Skipped
        };
        let pupil = self.pupil_index(row.pupil);
        if row.id.is_empty() || self.seen.insert((pupil, row.id.into())) {
            self.answers.push(Logged { pupil, puzzle, outcome, time_ms, limit_ms });
        }
        Ok(())
    }

    fn pupil_index(&mut self, name: &str) -> u32 {
        if let Some(&index) = self.pupil_by_name.get(name) {
            return index;
        }
        // An accent may be one character with its letter, or follow it.
        let composed = name.nfc().collect::<String>();
        let next = self.pupils.len() as u32;
        let index = *self.pupil_by_name.entry(composed.clone()).or_insert(next);
        if index == next {
            self.pupils.push(composed);
        }
        self.pupil_by_name.insert(name.to_owned(), index);
        index
    }

    /// Pairs of names that differ only in case, punctuation or width. They may be one pupil or two.
    pub fn similar_names(&self) -> Vec<(&str, &str)> {
        let mut first_with = HashMap::new();
        let mut pairs = Vec::new();
        for name in &self.pupils {
            let bare: String =
                name.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
            let first = *first_with.entry(bare).or_insert(name.as_str());
            pairs.extend((first != name).then_some((first, name.as_str())));
        }
        pairs
    }

    /// Two spellings of one puzzle get one index.
    fn puzzle_index(&mut self, text: &str) -> Result<u32, PuzzleError> {
        if let Some(&index) = self.puzzle_by_text.get(text) {
            return Ok(index);
        }
        let puzzle: Puzzle = text.parse()?;
        let next = self.puzzles.len() as u32;
        let index = *self.puzzle_by_text.entry(puzzle.to_string()).or_insert(next);
        if index == next {
            self.puzzles.push(puzzle);
        }
        self.puzzle_by_text.insert(text.to_owned(), index);
        Ok(index)
    }
}

impl Logged {
    /// As the published model has it: a skip and a time-out score 0.
    pub fn response(self) -> Response {
        let right = self.outcome == Outcome::Right;
        match (self.limit_ms, self.outcome) {
            (None, _) => Response::Right(right),
            (Some(_), Outcome::Skipped | Outcome::Timeout) => Response::Score(0.0),
            (Some(limit), _) => {
                Response::Score(signed_residual_time(right, self.time_ms.into(), limit.into()))
            }
        }
    }
}
