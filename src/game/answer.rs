//! The record of one finished puzzle.

use std::rc::Rc;

use super::misreading::Misread;
use crate::engine::rating::Response;
use crate::engine::{Code, Puzzle, signed_residual_time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Right,
    Wrong,
    Timeout,
    Skipped,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Right, Self::Wrong, Self::Timeout, Self::Skipped];

    /// What it tells of ability, alike in the game, on a school's server and in a calibration.
    /// A skip or a time-out is "not solved". The published score of 0 would count as half right.
    pub fn response(self, time_ms: u32, limit_ms: Option<u32>) -> Response {
        let right = self == Self::Right;
        match (self, limit_ms) {
            (Self::Right | Self::Wrong, Some(limit)) => {
                Response::Score(signed_residual_time(right, time_ms.into(), limit.into()))
            }
            _ => Response::Right(right),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Timeout => "timeout",
            Self::Skipped => "skipped",
        }
    }
}

/// What the player spent on a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Time with the board in view, and no hint open.
    pub time_ms: u32,
    pub hidden_ms: u32,
    pub paused_ms: u32,
    pub presses: u32,
    /// Each halved the coins at stake.
    pub hints: u32,
    /// Whether the tutorial pointed at the answer.
    pub guided: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub puzzle: Rc<Puzzle>,
    /// None for a skip or a time-out.
    pub given: Option<Code>,
    pub outcome: Outcome,
    /// What the score changed by.
    pub coins: i32,
    /// None with the timer off.
    pub limit_ms: Option<u32>,
    pub effort: Effort,
}

impl Answer {
    /// Outside a round: a wrong answer, or none.
    pub fn unscored(puzzle: Rc<Puzzle>, given: Option<Code>) -> Self {
        let outcome = if given.is_some() { Outcome::Wrong } else { Outcome::Skipped };
        Self { puzzle, given, outcome, coins: 0, limit_ms: None, effort: Effort::default() }
    }

    pub fn misread(&self) -> Option<Misread> {
        Misread::of(&self.puzzle, self.given?)
    }

    /// The indices of the clues that the given row does not fit.
    pub fn contradicted(&self) -> Vec<usize> {
        self.given.and_then(|given| self.puzzle.contradicted(given).ok()).unwrap_or_default()
    }
}
