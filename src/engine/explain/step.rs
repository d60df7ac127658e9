//! One step of a proof.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Deduction, Facts, Known, Prover, Refutation, Technique};
use crate::engine::Kind;
use crate::engine::grid::Grid;

/// Crosses out some kinds, or narrows how many of a kind the answer has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) evidence: Evidence,
    pub(super) clue_bits: u64,
    pub(super) kind_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Deduction(Deduction),
    Supposition(Supposition),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub before: Known,
    pub cell: Grid,
    pub refutation: Arc<Refutation>,
}

impl Supposition {
    pub fn facts(&self) -> Facts {
        Facts { crossed: self.cell, ..Facts::NONE }
    }

    pub fn after(&self) -> Known {
        self.before.with(self.facts()).tidied()
    }
}

impl Evidence {
    pub fn before(&self) -> Known {
        match self {
            Self::Deduction(deduction) => deduction.before,
            Self::Supposition(supposition) => supposition.before,
        }
    }

    pub fn facts(&self) -> Facts {
        match self {
            Self::Deduction(deduction) => deduction.facts,
            Self::Supposition(supposition) => supposition.facts(),
        }
    }

    pub fn after(&self) -> Known {
        match self {
            Self::Deduction(deduction) => deduction.after,
            Self::Supposition(supposition) => supposition.after(),
        }
    }

    pub(super) fn effort(&self) -> usize {
        match self {
            Self::Deduction(deduction) => deduction.effort(),
            Self::Supposition(it) => Technique::Suppose.effort() + it.refutation.effort(),
        }
    }

    /// The rows that it reads, in order.
    pub fn rows(&self) -> Vec<usize> {
        indices(self.row_bits())
    }

    pub(super) fn row_bits(&self) -> u64 {
        match self {
            Self::Deduction(deduction) => {
                deduction.rows().iter().fold(0, |bits, row| bits | 1 << row)
            }
            Self::Supposition(supposition) => supposition.refutation.row_bits(),
        }
    }

    /// The same reasoning from other knowledge, if it finds something there too.
    pub(super) fn again(&self, prover: &Prover, before: Known) -> Option<Self> {
        match *self {
            _ if before == self.before() => Some(self.clone()),
            Self::Deduction(Deduction { by, .. }) => prover.deduce(by, before).map(Self::Deduction),
            Self::Supposition(Supposition { cell, .. }) if (cell & before.left).is_empty() => None,
            Self::Supposition(Supposition { cell, ref refutation, .. }) => {
                let again = refutation.again(prover, before.supposing(cell))?;
                // A clash with a further row would be other reasoning.
                (again.row_bits() & !self.row_bits() == 0).then(|| {
                    Self::Supposition(Supposition { before, cell, refutation: again.into() })
                })
            }
        }
    }
}

impl Step {
    /// The way it reasons.
    pub fn technique(&self) -> Technique {
        match &self.evidence {
            Evidence::Deduction(deduction) => deduction.by.technique,
            Evidence::Supposition(_) => Technique::Suppose,
        }
    }

    /// The indices of the clues that it rests on besides the kinds left before it, from 0 and in
    /// order. They include the clues that its counts came from.
    pub fn clues(&self) -> Vec<usize> {
        indices(self.clue_bits)
    }

    /// The clues from which it follows, given both the kinds left and the counts before it.
    pub fn reads(&self) -> Vec<usize> {
        self.evidence.rows()
    }

    /// For each place, the kinds that are still possible after this step.
    pub fn left(&self) -> Vec<Vec<Kind>> {
        let left = self.evidence.after().left;
        left.places().map(|place| left.at(place).kinds().collect()).collect()
    }

    /// For each kind of the board, how many the answer can hold after this step.
    pub fn counts(&self) -> Vec<RangeInclusive<u8>> {
        let after = self.evidence.after();
        let counts = Kind::all().take(self.kind_count).map(|kind| after.counts(kind));
        counts.map(|(fewest, most)| fewest..=most).collect()
    }
}

fn indices(bits: u64) -> Vec<usize> {
    (0..64).filter(|index| bits >> index & 1 == 1).collect()
}
