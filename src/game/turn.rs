//! One puzzle, from when it shows until its result is put away.

use std::rc::Rc;

use super::answer::{Answer, Effort, Outcome};
use super::coins;
use super::event::Notice;
use super::row::{Edit, Row};
use crate::engine::{Code, Puzzle};

/// Whether the player can see the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Watching,
    Paused,
    Hidden,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub puzzle: Rc<Puzzle>,
    pub row: Row,
    pub limit_ms: Option<u32>,
    pub effort: Effort,
    /// Once this is set, nothing in the turn changes.
    pub answer: Option<Answer>,
}

impl Turn {
    pub fn new(puzzle: Rc<Puzzle>, limit_ms: Option<u32>) -> Self {
        let row = Row::new(puzzle.board());
        Self { puzzle, row, limit_ms, effort: Effort::default(), answer: None }
    }

    pub fn coins(&self) -> u32 {
        coins::left(self.effort.time_ms, self.limit_ms)
    }

    pub fn full_purse(&self) -> u32 {
        coins::left(0, self.limit_ms)
    }

    pub fn ms_until_a_coin_goes(&self) -> Option<u32> {
        Some(coins::ms_until_one_goes(self.effort.time_ms, self.limit_ms?))
    }

    pub fn pass_time(&mut self, ms: u32, attention: Attention) {
        let counter = match attention {
            Attention::Watching => &mut self.effort.time_ms,
            Attention::Paused => &mut self.effort.paused_ms,
            Attention::Hidden => &mut self.effort.hidden_ms,
        };
        *counter = counter.saturating_add(ms);
        if let Some(limit) = self.limit_ms.filter(|&limit| self.effort.time_ms >= limit) {
            self.effort.time_ms = limit;
            self.close(Outcome::Timeout, None);
        }
    }

    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        let notice = self.row.apply(edit)?;
        self.effort.presses += 1;
        Some(notice)
    }

    pub fn submit(&mut self) -> Option<Notice> {
        let Some(given) = self.row.code() else { return Some(Notice::Unfinished) };
        let outcome = if given == self.puzzle.answer() { Outcome::Right } else { Outcome::Wrong };
        self.close(outcome, Some(given));
        None
    }

    pub fn skip(&mut self) {
        self.close(Outcome::Skipped, None);
    }

    fn close(&mut self, outcome: Outcome, given: Option<Code>) {
        let at_stake = self.coins() as i32;
        let coins = match outcome {
            Outcome::Right => at_stake,
            Outcome::Wrong => -at_stake,
            Outcome::Timeout | Outcome::Skipped => 0,
        };
        let (puzzle, limit_ms, effort) = (self.puzzle.clone(), self.limit_ms, self.effort);
        self.answer = Some(Answer { puzzle, given, outcome, coins, limit_ms, effort });
    }
}
