//! One puzzle, from when it shows until its result is put away.

use std::rc::Rc;

use super::answer::{Answer, Effort, Outcome};
use super::coins;
use super::hint::{Hint, Stage};
use super::marks::{Mark, Marks};
use super::notice::Notice;
use super::row::{Edit, Row};
use super::tutorial::{Target, Tutorial};
use crate::engine::grid::Grid;
use crate::engine::{Code, Kind, Level, Puzzle, Weights};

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
    /// Predicted, in logits.
    pub difficulty: f64,
    pub row: Row,
    pub marks: Marks,
    pub hint: Option<Hint>,
    /// Whether hints have gone all the way to the answer, so that there is nothing more to buy.
    pub hinted_out: bool,
    pub tutorial: Option<Tutorial>,
    pub limit_ms: Option<u32>,
    pub effort: Effort,
    /// Once this is set, nothing in the turn changes.
    pub answer: Option<Answer>,
}

impl Turn {
    pub fn new(puzzle: Rc<Puzzle>, limit_ms: Option<u32>, weights: &Weights) -> Self {
        Self {
            difficulty: puzzle.difficulty().under(weights),
            row: Row::new(puzzle.board()),
            marks: Marks::new(puzzle.board()),
            hint: None,
            hinted_out: false,
            tutorial: None,
            puzzle,
            limit_ms,
            effort: Effort::default(),
            answer: None,
        }
    }

    pub fn level(&self) -> Level {
        Level::of_logits(self.difficulty)
    }

    /// The coins at stake.
    pub fn coins(&self) -> u32 {
        coins::after_hints(coins::left(self.effort.time_ms, self.limit_ms), self.effort.hints)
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

    /// While crossing out, the keys work on the marks.
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        match (edit, self.marks.crossing) {
            (Edit::Type(kind), Some(_)) => return self.marks.apply(Mark::Toggle(kind)),
            (Edit::Left, Some(place)) => {
                return self.marks.apply(Mark::Open(place.checked_sub(1)?));
            }
            (Edit::Right, Some(place)) => return self.marks.apply(Mark::Open(place + 1)),
            _ => {}
        }
        let notice = self.row.apply(edit)?;
        // A hint names a place, so one press both clears that place and chooses it.
        if matches!(edit, Edit::Empty(_)) && self.hint.as_ref().is_some_and(|hint| hint.shown) {
            self.row.apply(edit);
        }
        self.marks.crossing = None;
        self.effort.presses = self.effort.presses.saturating_add(1);
        Some(notice)
    }

    pub fn next_hint_costs(&self) -> bool {
        let unfinished = self.hint.as_ref().is_some_and(|hint| hint.stage != Stage::Draw);
        !(unfinished || self.hinted_out)
    }

    pub fn ask_hint(&mut self) -> Option<Notice> {
        self.effort.hints = self.effort.hints.saturating_add(self.next_hint_costs().into());
        let hint = match self.hint.take() {
            Some(hint) if hint.stage != Stage::Draw => hint.continued(),
            _ => Hint::new(&self.puzzle, self.marks.left),
        };
        if hint.stage == Stage::Draw {
            self.marks.left = hint.drawn_in(&self.puzzle, self.marks.left);
            self.hinted_out |= self.marks.left == Grid::of_code(self.puzzle.answer());
        }
        self.marks.crossing = None;
        self.hint = Some(hint);
        Some(Notice::Guide)
    }

    /// Crossing out lies over a hint, so it is closed first.
    pub fn close_guide(&mut self) -> Option<Notice> {
        if let (None, Some(hint)) = (self.marks.crossing.take(), &mut self.hint) {
            hint.shown = false;
        }
        None
    }

    pub fn pointed_at(&self) -> Option<Target> {
        let planting = self.answer.is_none() && self.marks.crossing.is_none();
        self.tutorial
            .filter(|_| planting)
            .map(|tutorial| tutorial.target(self.puzzle.answer(), &self.row))
    }

    /// The flowers that the tutorial crosses out, on its way to the answer.
    pub fn ruled_out(&self) -> Vec<Kind> {
        let (answer, is_shown) = (self.puzzle.answer(), self.tutorial == Some(Tutorial::Answer));
        self.puzzle.board().kinds().filter(|kind| is_shown && !answer.contains(kind)).collect()
    }

    pub fn set_tutorial(&mut self, tutorial: Option<Tutorial>) {
        self.tutorial = tutorial;
        self.effort.guided |= tutorial == Some(Tutorial::Answer);
    }

    pub fn submit(&mut self) -> Option<Notice> {
        let Some(given) = self.row.code() else { return Some(Notice::Unfinished) };
        let outcome = if given == self.puzzle.answer() { Outcome::Right } else { Outcome::Wrong };
        self.close(outcome, Some(given));
        None
    }

    pub fn skip(&mut self) -> Option<Notice> {
        self.close(Outcome::Skipped, None);
        None
    }

    fn close(&mut self, outcome: Outcome, given: Option<Code>) {
        let at_stake = self.coins() as i32;
        let coins = match outcome {
            Outcome::Right => at_stake,
            Outcome::Wrong => -at_stake,
            Outcome::Timeout | Outcome::Skipped => 0,
        };
        let puzzle = self.puzzle.clone();
        let limit_ms = self.limit_ms;
        let effort = self.effort;
        self.hint = None;
        self.marks.crossing = None;
        self.answer = Some(Answer { puzzle, given, outcome, coins, limit_ms, effort });
    }
}
