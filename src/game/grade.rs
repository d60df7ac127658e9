//! The grade that an LMS gets. Each puzzle solved earns an equal share of 100, each hint halves
//! that share, and a wrong answer takes off just enough that guessing earns nothing on average.

use super::answer::{Answer, Outcome};
use crate::store::formats::progress::FULL_MERIT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    /// Of the round so far, in thousandths of a share.
    pub merit: i32,
    /// The first finished round's grade stands: by the second, the answers have been seen.
    pub stands: bool,
}

impl Grade {
    /// Returns the grade, from 0 to 100, unless an earlier one stands. `position` counts from 0.
    pub fn add(&mut self, answer: &Answer, position: usize, length: usize) -> Option<u32> {
        if self.stands {
            return None;
        }
        let share = FULL_MERIT.checked_shr(answer.effort.hints).unwrap_or(0);
        let wrong_rows = answer.puzzle.board().code_count().saturating_sub(1).max(1);
        self.merit = self.merit.saturating_add(match answer.outcome {
            Outcome::Right => share,
            Outcome::Wrong => -((share as u64 / wrong_rows) as i32),
            Outcome::Timeout | Outcome::Skipped => 0,
        });
        self.stands = position + 1 >= length;
        let most = FULL_MERIT as u64 * length.max(1) as u64;
        Some(((100 * self.merit.max(0) as u64 + most / 2) / most).min(100) as u32)
    }
}
