//! What one technique gets out of one or two clues.

use super::Technique;
use crate::engine::grid::Grid;

/// A technique with the clues to use it on. A technique for one clue has the same clue twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub technique: Technique,
    pub clues: [usize; 2],
}

/// What a technique's own file returns.
pub(super) struct Finding {
    pub left: Grid,
    pub grounds: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub clues: [usize; 2],
    /// The cells that the reasoning turns on. Each technique says which.
    pub grounds: Grid,
    pub before: Grid,
    /// What the technique itself leaves.
    pub found: Grid,
    /// The same, less any repeats that the board forbids.
    pub after: Grid,
}

impl Deduction {
    /// Its one clue or its two, in order.
    pub fn clue_list(&self) -> Vec<usize> {
        let [one, other] = self.clues;
        if one == other { vec![one] } else { vec![one.min(other), one.max(other)] }
    }

    /// The flowers that it shows to be right, as against those that are merely the last ones left.
    pub fn planted(&self) -> Grid {
        let settled = self.found.settled() - self.before.settled();
        match self.technique {
            Technique::CountKind | Technique::GreensNeeded | Technique::KindNeeded => {
                settled & self.grounds
            }
            _ => Grid::EMPTY,
        }
    }
}
