//! The board as it shows while feedback is being given or corrected.

use super::{Phase, Sitting};
use crate::engine::Clue;
use crate::game::spotlight::Spotlight;

impl Sitting {
    /// The one that is being played, or else the last. From 1.
    pub fn turn(&self) -> usize {
        let is_over = matches!(self.phase, Phase::Over { .. } | Phase::Contradicted);
        self.contest.game().rows.len() + usize::from(!is_over)
    }

    /// A row that is being corrected has the dots given so far.
    pub fn shown_clues(&self) -> Vec<Clue> {
        let mut clues: Vec<_> = self.contest.game().rows.iter().map(|row| row.clue).collect();
        if let Some(index) = self.pending.correcting {
            clues[index].feedback = self.pending.dots;
        }
        clues
    }

    /// The guess that waits for its dots.
    pub fn waiting_clue(&self) -> Option<Clue> {
        let Phase::Marking(guess) = self.phase else { return None };
        let none_yet = self.contest.setup.board.dots(0, 0);
        let feedback = if self.pending.correcting.is_some() { none_yet } else { self.pending.dots };
        Some(Clue { guess, feedback })
    }

    /// Lights the row that is being corrected, and marks the `clashing` rows and the maker's slips.
    pub fn spotlight(&self, clashing: &[usize]) -> Spotlight {
        let (rows, open) = (&self.contest.game().rows, self.pending.correcting);
        let is_marked = |index: &usize| clashing.contains(index) || rows[*index].corrected;
        let clashes =
            (0..rows.len()).filter(|&index| Some(index) != open).filter(is_marked).collect();
        Spotlight { clashes, ..Spotlight::on_rows(open) }
    }
}
