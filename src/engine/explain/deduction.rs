//! What one technique gets out of at most two clues.

use super::{Facts, Known, Technique};
use crate::engine::Kind;
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;

/// A technique with what to use it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub technique: Technique,
    /// Of these it uses as many as it needs, from the first.
    pub rows: [usize; 2],
    /// For a technique that looks at one kind.
    pub kind: Kind,
    /// Cells that it could cross out, and that the proof does not need gone.
    pub spared: Grid,
    /// Likewise flowers that it could show to be in or out.
    pub untold: Bunch,
}

/// What a technique's own file returns.
pub(super) struct Finding {
    pub facts: Facts,
    pub grounds: Grounds,
}

/// What the reasoning turns on. Each technique says what that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grounds {
    pub cells: Grid,
    /// Flowers that are known to be in the answer.
    pub has: Bunch,
    pub lacks: Bunch,
}

impl Grounds {
    pub const NONE: Self = Self { cells: Grid::EMPTY, has: Bunch::EMPTY, lacks: Bunch::EMPTY };
}

impl Finding {
    /// From the dots alone.
    pub fn at_sight(facts: Facts) -> Self {
        Self { facts, grounds: Grounds::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub by: Move,
    pub grounds: Grounds,
    /// Only what is new.
    pub facts: Facts,
    pub before: Known,
    pub after: Known,
}

impl Deduction {
    /// In the order in which the technique takes them.
    pub fn rows(&self) -> &[usize] {
        &self.by.rows[..self.by.technique.finder().row_count()]
    }

    /// How hard it is to follow, in about the words that it takes.
    pub fn effort(&self) -> usize {
        let (Facts { planted, crossed, has, lacks }, grounds) = (self.facts, self.grounds);
        let kinds = |bunch: Bunch| bunch.whole_kinds().kind_count();
        let named = kinds(has) + kinds(lacks) + kinds(grounds.has) + kinds(grounds.lacks);
        let premises = (grounds.cells - planted).place_count();

        let stated = self.before.with(self.facts);
        let closing = self.after.left.settled() - self.before.left.settled() - planted;
        let listed = |cells: Grid| cells.kind_count() + cells.place_count();
        let cells = listed(planted) + listed(crossed) + listed(closing);
        let used_up =
            stated.surplus().kind_count() + (closing - stated.left.settled()).kind_count();
        let sentences = used_up + u8::from(!closing.is_empty());
        self.by.technique.effort()
            + usize::from(2 * (named + premises) + 3 * cells / 2 + 4 * sentences)
    }
}
