//! The parts of a player's progress that versions 1 and 2 have in common.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Looks {
    pub animal: u8,
    pub colour: u8,
    pub nickname: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Options {
    /// A language tag, or empty for the browser's.
    pub language: String,
    /// Shown, hidden, off.
    pub timer: u8,
    pub stretch: u8,
    /// Easy, normal, hard.
    pub challenge: u8,
    pub sound: bool,
    /// In notation, or empty.
    pub board: String,
}

/// What follows from the answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub mean: f64,
    pub variance: f64,
    pub trend: f64,
    pub elo: f64,
    pub elo_uncertainty: f64,
    /// 0 before the first answer.
    pub last_level: u8,
    pub earned: bool,
    pub answers: u32,
    pub last_date_ms: u64,
    /// These two follow from the answers of version 1 alone.
    pub balance: u32,
    pub coins_earned: u32,
    pub recent: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub time_ms: u32,
    pub hidden_ms: u32,
    pub paused_ms: u32,
    pub presses: u32,
    pub hints: u32,
    pub guided: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub lesson: u32,
    pub puzzle: String,
    pub difficulty: f64,
    /// Ruling out, moving, finding greens, matching, comparing, supposing.
    pub skill: u8,
    /// Empty for a skip or a time-out.
    pub given: String,
    /// Right, wrong, time-out, skipped.
    pub outcome: u8,
    pub coins: i8,
    /// 0 with the timer off.
    pub limit_ms: u32,
    pub effort: Effort,
    /// Bayes, Elo.
    pub estimator: u8,
    pub rating_before: f64,
    pub rating_after: f64,
    pub deviation: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub puzzle: String,
    /// Whether the round's last entry answers this puzzle.
    pub answered: bool,
    /// A letter a place, or `_`.
    pub row: String,
    /// For each place, the letters that are not crossed out.
    pub left: Vec<String>,
    /// Whether a hint was paid for and not yet finished.
    pub hint_paid: bool,
    pub hinted_out: bool,
    pub tutorial: bool,
    pub limit_ms: u32,
    pub effort: Effort,
}
