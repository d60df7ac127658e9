//! A match of the classic game.

use serde::{Deserialize, Serialize};

use crate::store::codec::Format;

#[derive(Serialize, Deserialize)]
pub struct Contest {
    pub mode: Mode,
    pub turns: u8,
    pub pegs: bool,
    pub names: [String; 5],
    pub games: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Solo,
    /// With the method's name.
    Computer(String),
    Duel(bool),
    Party(u8),
}

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    /// The board and the rows, in the notation.
    pub problem: String,
    pub corrected: Vec<bool>,
    /// Both are empty if there is none.
    pub secret: String,
    pub waiting: String,
    pub given_up: bool,
}

impl Format for Contest {
    const MARK: &str = "PETALOGIC-MATCH";
    const VERSION: u32 = 1;
}
