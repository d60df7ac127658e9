//! Answers of many pupils, merged. Each name and puzzle is held once, so millions fit.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::copies::Copies;
use crate::engine::{Code, CodeError, Puzzle, PuzzleError};
use crate::game::answer::Outcome;

#[derive(Default)]
pub struct Log {
    /// In the order of their first answers.
    pub pupils: Vec<String>,
    pub puzzles: Vec<Puzzle>,
    pub answers: Vec<Logged>,
    /// The answers, and the copies that were passed over.
    pub rows_read: usize,
    pupil_by_name: HashMap<String, u32>,
    puzzle_by_text: HashMap<String, u32>,
    /// For each pupil, whether an anonymous log has them.
    is_anonymous: Vec<bool>,
    /// Names and aliases that are one pupil's, and have each come with answers.
    kept_apart: Vec<(String, String)>,
    copies: Copies<(Logged, Option<Code>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// It tells a time-out from a skip. Right and wrong follow from the answer.
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    pub limit_ms: Option<u32>,
    /// All that the file has in this row, also what is not read.
    pub cells: &'a str,
}

#[derive(Debug)]
pub enum RowError {
    NoPupil,
    Puzzle(PuzzleError),
    Answer(CodeError),
    /// The time, and the limit.
    PastLimit(u32, u32),
    NoTime,
}

/// What an anonymous log calls a pupil. It is 48 bits of checksum, so two pupils all but never share it.
pub fn alias(high: u32, low: u16) -> String {
    format!("pupil {high:08x}{low:04x}")
}

fn is_alias(name: &str) -> bool {
    let digits = name.strip_prefix("pupil ").unwrap_or_default();
    digits.len() == 12 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl Log {
    pub fn begin_file(&mut self) {
        self.copies.begin_file();
    }

    pub fn copy_count(&self) -> usize {
        self.rows_read - self.answers.len()
    }

    /// A copy of an earlier row is counted, and passed over.
    pub fn add(&mut self, row: &Row) -> Result<Outcome, RowError> {
        let Row { time_ms, limit_ms, .. } = *row;
        match limit_ms {
            _ if row.pupil.is_empty() => return Err(RowError::NoPupil),
            Some(0) => return Err(RowError::NoTime),
            // Other programs may log a time-out a little late.
            Some(limit) if time_ms / 2 > limit => return Err(RowError::PastLimit(time_ms, limit)),
            _ => {}
        }
        let puzzle = self.puzzle_index(row.puzzle).map_err(RowError::Puzzle)?;
        let given = (!row.answer.is_empty()).then(|| row.answer.parse()).transpose();
        let given: Option<Code> = given.map_err(RowError::Answer)?;
        let outcome = match (given, row.outcome) {
            (Some(given), _) => scored(&self.puzzles[puzzle as usize], given)?,
            (None, Some(said @ (Outcome::Timeout | Outcome::Skipped))) => said,
            (None, _) if limit_ms.is_some_and(|limit| time_ms >= limit) => Outcome::Timeout,
            (None, _) => Outcome::Skipped,
        };
        let pupil = self.pupil_index(row.pupil);
        let logged = Logged { pupil, puzzle, outcome, time_ms, limit_ms };
        self.rows_read += 1;
        if !self.copies.is_copy(
            (logged, given),
            row.id,
            row.cells,
            self.is_anonymous[pupil as usize],
        ) {
            self.answers.push(logged);
        }
        Ok(outcome)
    }

    /// Before a class's own answers are added: an anonymous log may have this pupil already.
    pub fn unmask(&mut self, alias: &str, name: &str) {
        let Some(&index) = self.pupil_by_name.get(alias) else { return };
        let name: String = name.nfc().collect();
        if *self.pupil_by_name.entry(name.clone()).or_insert(index) == index {
            self.pupils[index as usize] = name;
        } else {
            self.kept_apart.push((name, alias.to_owned()));
        }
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
            self.is_anonymous.push(is_alias(&composed));
            self.pupils.push(composed);
        }
        self.pupil_by_name.insert(name.to_owned(), index);
        index
    }

    /// Pairs of names that differ only in case, punctuation or width. They may be one pupil or two.
    pub fn similar_names(&self) -> Vec<(&str, &str)> {
        let mut first_with = HashMap::new();
        let mut pairs =
            Vec::from_iter(self.kept_apart.iter().map(|(one, other)| (&**one, &**other)));
        let counts = |c: &char| {
            !c.is_whitespace() && !c.is_ascii_punctuation() && !"‘’–\u{fe0f}".contains(*c)
        };
        for name in &self.pupils {
            let bare: String = name.nfkc().filter(counts).flat_map(char::to_lowercase).collect();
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

fn scored(puzzle: &Puzzle, given: Code) -> Result<Outcome, RowError> {
    match puzzle.board().check(given) {
        // Other programs may let a pupil repeat a flower where that is not allowed.
        Ok(()) | Err(CodeError::Repeat(_)) if given == puzzle.answer() => Ok(Outcome::Right),
        Ok(()) | Err(CodeError::Repeat(_)) => Ok(Outcome::Wrong),
        Err(error) => Err(RowError::Answer(error)),
    }
}
