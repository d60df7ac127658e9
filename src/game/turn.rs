//! One puzzle, from when it shows until its result is put away.

use std::rc::Rc;

use super::answer::{Answer, Effort, Outcome};
use super::chapters::Chapter;
use super::coins;
use super::hint::Hint;
use super::ideas::Ideas;
use super::marks::{Mark, Marks};
use super::misreading::Misreading;
use super::notice::Notice;
use super::row::{Edit, Row};
use super::spotlight::Spotlight;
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
    /// Whether a hint was paid for and then lost with its page, so that the next is free.
    pub is_owed_a_hint: bool,
    /// Whether hints have gone all the way to the answer, so that there is nothing more to buy.
    pub hinted_out: bool,
    pub tutorial: Option<Tutorial>,
    pub ideas: Ideas,
    pub limit_ms: Option<u32>,
    /// A stake that does not tick away: all 20 while an idea is new, and none in practice.
    pub fixed_coins: Option<u32>,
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
            is_owed_a_hint: false,
            hinted_out: false,
            tutorial: None,
            ideas: Ideas::default(),
            fixed_coins: None,
            puzzle,
            limit_ms,
            effort: Effort::default(),
            answer: None,
        }
    }

    pub fn level(&self) -> Level {
        Level::of_logits(self.difficulty)
    }

    /// The coins at stake. An answer that was shown earns none.
    pub fn coins(&self) -> u32 {
        let left = self.fixed_coins.unwrap_or(coins::left(self.effort.time_ms, self.limit_ms));
        if self.effort.guided { 0 } else { coins::after_hints(left, self.effort.hints) }
    }

    pub fn full_stake(&self) -> u32 {
        self.fixed_coins.unwrap_or(coins::left(0, self.limit_ms))
    }

    pub fn ms_until_a_coin_goes(&self) -> Option<u32> {
        Some(coins::ms_until_one_goes(self.effort.time_ms, self.running_limit_ms()?))
    }

    fn running_limit_ms(&self) -> Option<u32> {
        self.limit_ms.filter(|_| self.fixed_coins.is_none())
    }

    pub fn pass_time(&mut self, ms: u32, attention: Attention) {
        let counter = match attention {
            Attention::Watching => &mut self.effort.time_ms,
            Attention::Paused => &mut self.effort.paused_ms,
            Attention::Hidden => &mut self.effort.hidden_ms,
        };
        *counter = counter.saturating_add(ms);
        if let Some(limit) = self.running_limit_ms().filter(|&limit| self.effort.time_ms >= limit) {
            self.effort.time_ms = limit;
            self.close(Outcome::Timeout, None);
        }
    }

    /// With the pencil in hand, the keys work on the marks.
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        match edit {
            _ if self.marks.pencil.is_none() => {}
            Edit::Type(kind) => return self.marks.apply(Mark::Toggle(kind)),
            Edit::Left => return self.marks.apply(Mark::Open(self.marks.beside(-1)?)),
            Edit::Right => return self.marks.apply(Mark::Open(self.marks.beside(1)?)),
            _ => {}
        }
        let notice = self.row.apply(edit)?;
        // A hint names a place, so one press both clears that place and chooses it.
        if matches!(edit, Edit::Empty(_)) && self.shown_hint().is_some() {
            self.row.apply(edit);
        }
        self.marks.pencil = None;
        self.effort.presses = self.effort.presses.saturating_add(1);
        Some(notice)
    }

    pub fn shown_hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.shown)
    }

    pub fn needs_new_hint(&self) -> bool {
        self.hint.as_ref().is_none_or(Hint::is_finished)
    }

    pub fn next_hint_costs(&self) -> bool {
        self.needs_new_hint() && !self.is_owed_a_hint && !self.hinted_out
    }

    pub fn take_hint(&mut self, hint: Hint) -> Option<Notice> {
        self.effort.hints = self.effort.hints.saturating_add(self.next_hint_costs().into());
        (self.hint, self.is_owed_a_hint) = (Some(hint), false);
        self.show_hint()
    }

    pub fn go_on_with_hint(&mut self) -> Option<Notice> {
        self.hint.as_mut()?.go_on();
        self.show_hint()
    }

    pub fn choose(&mut self, kind: Kind) -> Option<Notice> {
        self.hint.as_mut()?.choose(kind)?;
        self.show_hint()
    }

    fn show_hint(&mut self) -> Option<Notice> {
        if let Some(hint) = self.hint.as_ref().filter(|hint| hint.is_finished()) {
            self.marks.follow(hint.advice);
            self.hinted_out |= self.marks.known().left == Grid::of_code(self.puzzle.answer());
        }
        self.marks.pencil = None;
        Some(Notice::Guide)
    }

    /// The pencil lies over a hint, and that over an idea. The topmost is put away.
    pub fn close_guide(&mut self) -> Option<Notice> {
        if self.marks.pencil.take().is_some() {
            return None;
        }
        match self.hint.as_mut().filter(|hint| hint.shown) {
            Some(hint) => hint.shown = false,
            None => self.ideas.go_on(),
        }
        self.shown_idea().map(|_| Notice::Guide)
    }

    pub fn shown_idea(&self) -> Option<Chapter> {
        let is_covered = self.marks.pencil.is_some() || self.shown_hint().is_some();
        self.ideas.shown().filter(|_| !is_covered && self.answer.is_none())
    }

    pub fn spotlight(&self) -> Spotlight {
        match (&self.answer, self.shown_hint(), self.tutorial) {
            (Some(answer), ..) => on_mistake(answer),
            (None, Some(hint), _) => hint.page().light.clone(),
            (None, None, Some(Tutorial::Answer | Tutorial::Ties)) => {
                let (rule, answer) = (self.puzzle.board().rule(), self.puzzle.answer());
                Spotlight::all_tied(self.puzzle.clues(), rule, answer)
            }
            _ => Spotlight::default(),
        }
    }

    pub fn pointed_at(&self) -> Option<Target> {
        let planting = self.answer.is_none() && self.marks.pencil.is_none();
        self.tutorial
            .filter(|_| planting)
            .and_then(|tutorial| tutorial.target(self.puzzle.answer(), &self.row))
    }

    /// The flowers that the tutorial crosses out, on its way to the answer.
    pub fn ruled_out(&self) -> Vec<Kind> {
        let (answer, is_shown) = (self.puzzle.answer(), self.tutorial == Some(Tutorial::Answer));
        self.puzzle.board().kinds().filter(|kind| is_shown && !answer.contains(kind)).collect()
    }

    pub fn set_tutorial(&mut self, tutorial: Option<Tutorial>) {
        self.tutorial = tutorial;
        self.effort.guided |= matches!(tutorial, Some(Tutorial::Answer | Tutorial::Ties));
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
        // Where the clock waited, a quick answer still tells of the level, but a slow one does not.
        let was_quick = self.limit_ms.filter(|&limit| self.effort.time_ms < limit / 2);
        let limit_ms = self.running_limit_ms().or(was_quick);
        let effort = self.effort;
        self.hint = None;
        self.marks.pencil = None;
        self.answer = Some(Answer { puzzle, given, outcome, coins, limit_ms, effort });
    }
}

/// The one row that shows a misreading, with the dot that each flower really gets. Otherwise the
/// rows that the answer does not fit.
fn on_mistake(answer: &Answer) -> Spotlight {
    let Some(misread) = answer.misread().filter(|it| it.how != Misreading::RowIgnored) else {
        return Spotlight { clashes: answer.contradicted(), ..Spotlight::default() };
    };
    let puzzle = &answer.puzzle;
    let mut light = Spotlight::all_tied(puzzle.clues(), puzzle.board().rule(), puzzle.answer());
    light.rows.retain(|row| row.index == misread.row);
    light
}
