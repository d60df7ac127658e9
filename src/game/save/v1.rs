//! Version 1 of the saved format. Postcard writes fields and variants by position, so nothing here
//! may be changed or reordered: a new shape is a new version, with a migration from this one.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Saved {
    Player(Profile, Standing),
    Entry(Entry),
    Round(Round),
    CurrentPlayer(u64),
    Backup(Vec<(Profile, Vec<Entry>)>),
    /// The round's log has only its last entry. Each `earlier` one is 64 × outcome + coins.
    Bookmark {
        lesson: u32,
        profile: Profile,
        standing: Standing,
        round: Option<Round>,
        earlier: Vec<u8>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub id: u64,
    pub animal: u8,
    pub colour: u8,
    pub nickname: String,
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
    pub tutorial_seen: bool,
    /// For each plot 0, or 1 more than its item's index.
    pub garden: Vec<u8>,
    /// Of the picture and nickname, the preferences, and the garden.
    pub edited_ms: [u64; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Standing {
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
    pub balance: u32,
    pub coins_earned: u32,
    pub recent: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Effort {
    pub time_ms: u32,
    pub hidden_ms: u32,
    pub paused_ms: u32,
    pub presses: u32,
    pub hints: u32,
    pub guided: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub date_ms: u64,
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

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub started_ms: u64,
    pub saved_ms: u64,
    pub on_screen: bool,
    pub seed: u64,
    pub drawn: u64,
    pub length: u32,
    pub log: Vec<Entry>,
    pub puzzle: String,
    /// Whether the log's last entry answers this puzzle.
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
