//! The log of a player's answers. It spells each puzzle out, so it outlives the generator.

use std::rc::Rc;

use super::answer::{Answer, Effort, Outcome};
use super::chapters::{Chapter, OnPath, STARS_TO_PASS};
use super::coins;
use super::learner::{Estimator, Observation, level_of};
use super::skill::Skill;
use crate::engine::{Board, Code, Kind, Level};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Unique across tabs and devices, so that logs can be merged.
    pub id: u64,
    /// Its place in the log, whatever the clock said. 0 before version 2 of the format.
    pub order: u64,
    /// Since 1970, in UTC.
    pub date_ms: u64,
    /// The fingerprint of the link's settings.
    pub lesson: u32,
    pub on_path: Option<OnPath>,
    pub puzzle: String,
    pub difficulty: f64,
    pub skill: Skill,
    pub given: Option<Code>,
    pub outcome: Outcome,
    pub coins: i32,
    pub limit_ms: Option<u32>,
    pub effort: Effort,
    pub estimator: Estimator,
    pub rating_before: f64,
    pub rating_after: f64,
    /// The default estimator's standard deviation after this answer.
    pub deviation: f64,
}

impl Entry {
    /// What a right answer grows in the round's flower bed.
    pub fn flower(&self) -> Option<Kind> {
        self.given.filter(|_| self.outcome == Outcome::Right).map(|answer| answer[0])
    }

    /// Not yet rated, and with no order.
    pub fn new(id: u64, date_ms: u64, lesson: u32, answer: &Answer, difficulty: f64) -> Self {
        let Answer { given, outcome, coins, limit_ms, effort, .. } = *answer;
        Self {
            id,
            order: 0,
            date_ms,
            lesson,
            on_path: None,
            puzzle: answer.puzzle.to_string(),
            difficulty,
            skill: Skill::of(&answer.puzzle),
            given,
            outcome,
            coins,
            limit_ms,
            effort,
            estimator: Estimator::default(),
            rating_before: 0.0,
            rating_after: 0.0,
            deviation: 0.0,
        }
    }

    /// The chapter that this answer has finished with enough stars.
    pub fn chapter_passed(&self) -> Option<Chapter> {
        self.on_path.filter(|at| at.stars >= STARS_TO_PASS).map(|at| at.chapter)
    }

    pub fn board(&self) -> Option<Board> {
        self.puzzle.split('.').next()?.parse().ok()
    }

    pub fn level(&self) -> Level {
        Level::of_logits(self.difficulty)
    }

    pub fn solved_alone(&self) -> bool {
        self.outcome == Outcome::Right && self.effort.hints == 0 && !self.effort.guided
    }

    /// Speed counts only against the usual limit, for which the score's model is meant.
    pub fn observation(&self, days_away: f64, seen_lately: bool) -> Observation {
        let board = self.board();
        let usual = self.limit_ms.filter(|&limit| board.map(coins::usual_limit_ms) == Some(limit));
        let response = self.outcome.response(self.effort.time_ms, usual);
        let may_rise = self.solved_alone() && !seen_lately;
        Observation { difficulty: self.difficulty, response, may_rise, days_away }
    }

    /// None if the puzzle's text is no puzzle, which only a forged log has.
    pub fn answer(&self) -> Option<Answer> {
        let Self { given, outcome, coins, limit_ms, effort, .. } = *self;
        Some(Answer {
            puzzle: Rc::new(self.puzzle.parse().ok()?),
            given,
            outcome,
            coins,
            limit_ms,
            effort,
        })
    }
}

/// The level that both the child and the teacher see: what the rating says, but at most one above the
/// hardest puzzle solved alone, since early ratings are mostly guesswork. `elsewhere` is a card's level.
pub fn level(log: &[Entry], rating: f64, elsewhere: u8) -> Level {
    let most = log.iter().map(level_earned).fold(elsewhere, u8::max);
    level_of(rating).min(Level::new(most.max(1)).unwrap_or(Level::LAST))
}

/// The same before the first answer and after each, by the ratings that the log has noted.
pub fn levels(log: &[Entry], elsewhere: u8) -> Vec<u8> {
    let mut most = elsewhere.max(1);
    let mut levels =
        vec![log.first().map_or(most, |first| level_of(first.rating_before).number().min(most))];
    for entry in log {
        most = most.max(level_earned(entry));
        levels.push(level_of(entry.rating_after).number().min(most));
    }
    levels
}

fn level_earned(entry: &Entry) -> u8 {
    if entry.solved_alone() && entry.on_path.is_none() { entry.level().number() + 1 } else { 0 }
}
