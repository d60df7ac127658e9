//! A whole proof: the easiest step, again and again.

use super::suppose::{self, Supposition};
use super::{Evidence, Prover, Step};
use crate::engine::Puzzle;
use crate::engine::grid::Grid;

impl Puzzle {
    /// A proof of the answer, in steps that a person could follow.
    ///
    /// ```
    /// use petalogic::engine::{Puzzle, Technique};
    ///
    /// let steps = "2x3.AB-gr.AC-gr".parse::<Puzzle>()?.explain();
    /// assert_eq!((steps[0].technique(), steps[0].clues()), (Technique::ComparePlaces, vec![0, 1]));
    /// assert!(steps.last().unwrap().left().iter().all(|kinds| kinds.len() == 1));
    /// # Ok::<(), petalogic::engine::PuzzleError>(())
    /// ```
    pub fn explain(&self) -> Vec<Step> {
        let prover = Prover::new(self);
        std::iter::successors(prover.step(Grid::of_board(self.board())), |step| {
            prover.step(step.after)
        })
        .collect()
    }
}

impl Prover<'_> {
    /// The easiest step from `left`, which must still hold the answer. None once it holds no more.
    pub fn step(&self, left: Grid) -> Option<Step> {
        let (before, left) = (left, self.without_repeats(left));
        if left == left.settled() {
            return None;
        }
        let every_clue: Vec<_> = (0..self.puzzle().clues().len()).collect();
        let (found, evidence) = match self.easiest_deduction(left, &every_clue) {
            Some(deduction) => (deduction.found, Evidence::Deduction(deduction)),
            None => {
                let Supposition { place, kind, refutation } = suppose::find(self, left)?;
                (left - Grid::cell(place, kind), Evidence::Supposition { place, kind, refutation })
            }
        };
        Some(Step {
            before,
            found: found | (before - left),
            after: self.without_repeats(found),
            evidence,
        })
    }
}
