//! Chooses the quickest way to tally that the processor and the rule allow.

use super::packed::Packed;
use super::tally::{Guesses, Judge, Tally};

impl Tally {
    pub fn scan(&self, guesses: &Guesses, secrets: &[Packed], judge: &mut impl Judge) {
        #[cfg(not(target_arch = "wasm32"))]
        if self.board.rule() != crate::engine::Rule::Paper {
            return super::vectors::scan(self, guesses, secrets, judge);
        }
        self.scan_pairs(guesses, secrets, judge);
    }
}
