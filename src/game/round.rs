//! A series of turns with one score.

use super::answer::{Answer, Outcome};
use super::turn::Turn;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub length: usize,
    /// The answers before the present turn.
    pub earlier: Vec<Answer>,
    pub turn: Turn,
    /// Whether its summary has been shown, which is when a round is over.
    pub summarised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub answers: usize,
    pub right: usize,
    pub score: i32,
}

impl Round {
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.earlier.iter().chain(&self.turn.answer)
    }

    /// The present turn's position, from 0.
    pub fn position(&self) -> usize {
        self.earlier.len()
    }

    pub fn is_complete(&self) -> bool {
        self.answers().count() == self.length
    }

    pub fn totals(&self) -> Totals {
        Totals {
            answers: self.answers().count(),
            right: self.answers().filter(|answer| answer.outcome == Outcome::Right).count(),
            score: self.answers().map(|answer| answer.coins).sum(),
        }
    }

    pub fn move_on(&mut self, next: Turn) {
        self.earlier.extend(std::mem::replace(&mut self.turn, next).answer);
    }
}
