//! Answers on their way to the teacher, packed so that a round fits in a QR code.

use serde::{Deserialize, Serialize};

use super::progress::{Effort, Looks};
use crate::store::codec::Format;

#[derive(Serialize, Deserialize)]
pub struct HandIn {
    pub work: Work,
    /// Whether the name was typed for this hand-in, and so is not the player's nickname.
    pub is_signed: bool,
    /// Each answer's order less that of the one before, wrapping. What is left out is 0.
    pub order_steps: Vec<u64>,
    /// The answers given in chapters: each one's index, the chapter's name, and the stars it settled.
    pub on_path: Vec<(u32, String, u8)>,
}

/// All that version 1 had.
#[derive(Serialize, Deserialize)]
pub struct Work {
    pub player: u64,
    pub looks: Looks,
    pub lesson_title: String,
    pub answers: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    /// The id, the date and the lesson, each less that of the answer before, wrapping.
    pub steps: [u64; 3],
    /// The puzzle, an `x` and the answer, in words of 11 digits in base 30, the first digit lowest.
    pub text: Vec<u64>,
    /// Skill, outcome and estimator, as in the log, and the coins.
    pub small: [u8; 4],
    /// The difficulty, the rating before and after, and its deviation, in thousandths of a logit.
    pub logits: [i32; 4],
    pub limit_ms: u32,
    pub effort: Effort,
}

impl Format for Work {
    const MARK: &str = "PETALOGIC-HANDIN";
    const VERSION: u32 = 1;
}

impl Format for HandIn {
    const MARK: &str = Work::MARK;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &[u8]) -> Option<Self> {
        let work = postcard::from_bytes(data).ok()?;
        Some(Self { work, is_signed: false, order_steps: Vec::new(), on_path: Vec::new() })
    }
}

impl HandIn {
    /// In version 1 if that holds it all, since a class knows a hand-in by its text.
    pub fn encode_as_oldest(&self) -> String {
        let needs_version_2 = self.is_signed || self.order_steps.iter().any(|&step| step > 0);
        if needs_version_2 { self.encode() } else { self.work.encode() }
    }
}
