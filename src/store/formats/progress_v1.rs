//! Version 1 of a player's progress, which had no order in the log and the garden in the profile.

use serde::Deserialize;

use super::progress_parts::{Answer, Looks, Options, Results, Turn};

#[derive(Deserialize)]
pub enum Progress {
    Player(Profile, Results),
    Entry(Entry),
    Round(Round),
    CurrentPlayer(u64),
    Backup(Vec<(Profile, Vec<Entry>)>),
    Bookmark(Box<Bookmark>),
}

#[derive(Deserialize)]
pub struct Profile {
    pub id: u64,
    pub looks: Looks,
    pub options: Options,
    pub tutorial_seen: bool,
    /// For each plot 0, or 1 more than its item's index.
    pub garden: Vec<u8>,
    /// Of the looks, the options, and the garden.
    pub edited_ms: [u64; 3],
}

#[derive(Deserialize)]
pub struct Entry {
    pub id: u64,
    pub date_ms: u64,
    pub answer: Answer,
}

#[derive(Deserialize)]
pub struct Round {
    pub started_ms: u64,
    pub saved_ms: u64,
    pub on_screen: bool,
    pub seed: u64,
    pub drawn: u64,
    pub length: u32,
    pub log: Vec<Entry>,
    pub turn: Turn,
}

#[derive(Deserialize)]
pub struct Bookmark {
    pub lesson: u32,
    pub profile: Profile,
    pub results: Results,
    /// None once its summary has been shown.
    pub round: Option<Round>,
    pub earlier: Vec<u8>,
}
