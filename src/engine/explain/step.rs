//! One step of a proof.

use super::{Deduction, Refutation, Technique};
use crate::engine::Kind;
use crate::engine::grid::Grid;

/// Crosses out some kinds, given only the clues that it cites and what was left before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) before: Grid,
    /// What the reasoning itself leaves.
    pub(crate) found: Grid,
    /// The same, less any repeats that the board forbids.
    pub(crate) after: Grid,
    pub(crate) evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Deduction(Deduction),
    Supposition { place: usize, kind: Kind, refutation: Refutation },
}

impl Step {
    /// The way it reasons.
    pub fn technique(&self) -> Technique {
        match &self.evidence {
            Evidence::Deduction(deduction) => deduction.technique,
            Evidence::Supposition { .. } => Technique::Suppose,
        }
    }

    /// The indices of the clues that it rests on, from 0 and in order.
    pub fn clues(&self) -> Vec<usize> {
        match &self.evidence {
            Evidence::Deduction(deduction) => deduction.clue_list(),
            Evidence::Supposition { refutation, .. } => refutation.clues(),
        }
    }

    /// For each place, the kinds that are still possible after this step.
    pub fn left(&self) -> Vec<Vec<Kind>> {
        self.after.places().map(|place| self.after.at(place).kinds().collect()).collect()
    }
}
