//! What is known of the answer, and what a step adds to that.

use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Known {
    /// The kinds that are left in each place.
    pub left: Grid,
    /// The fewest of each kind.
    pub sure: Bunch,
    /// The most of each kind.
    pub possible: Bunch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    pub planted: Grid,
    pub crossed: Grid,
    /// The flowers that the answer has somewhere.
    pub has: Bunch,
    pub lacks: Bunch,
}

impl Facts {
    pub const NONE: Self =
        Self { planted: Grid::EMPTY, crossed: Grid::EMPTY, has: Bunch::EMPTY, lacks: Bunch::EMPTY };

    /// Those that `known` does not hold yet.
    pub fn new_to(self, known: Known) -> Self {
        let planted = self.planted - known.left.settled();
        Self {
            planted,
            crossed: (self.crossed & known.left) - planted.whole_places(),
            has: self.has.and_earlier() - known.sure,
            lacks: self.lacks.and_later() & known.possible,
        }
    }
}

impl Known {
    /// Before any row is read.
    pub fn of_board(board: Board) -> Self {
        let left = Grid::of_board(board);
        let possible = Bunch::of_cells(if board.repeats() { left } else { left.at(0) });
        Self { left, sure: Bunch::EMPTY, possible }
    }

    /// All that these cells alone tell.
    pub fn of_cells(left: Grid) -> Self {
        Self { left, sure: Bunch::of_cells(left.settled()), possible: Bunch::of_cells(left) }
    }

    pub fn is_solved(self) -> bool {
        self.left == self.left.settled()
    }

    pub fn counts(self, kind: Kind) -> (u8, u8) {
        (self.sure.count(kind), self.possible.count(kind))
    }

    /// Whether it holds all that `other` does.
    pub fn covers(self, other: Self) -> bool {
        self.and(other) == self
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            left: self.left & other.left,
            sure: self.sure | other.sure,
            possible: self.possible & other.possible,
        }
    }

    /// Also crosses out the kinds that are out.
    pub fn with(self, facts: Facts) -> Self {
        let possible = self.possible - facts.lacks;
        let left = (self.left - facts.crossed).narrowed_to(facts.planted) & possible.whole_kinds();
        Self { left, sure: self.sure | facts.has, possible }
    }

    /// The cells in open places whose kind is used up by the settled ones.
    pub fn surplus(self) -> Grid {
        let settled = self.left.settled();
        self.left - settled - (self.possible - Bunch::of_cells(settled)).whole_kinds()
    }

    /// With what goes without saying: the counts follow the cells, and a kind that is used up is
    /// crossed out elsewhere.
    pub fn tidied(mut self) -> Self {
        while !self.surplus().is_empty() {
            self.left = self.left - self.surplus();
        }
        self.and(Self::of_cells(self.left))
    }

    pub fn supposing(self, cell: Grid) -> Self {
        self.with(Facts { planted: cell, ..Facts::NONE }).tidied()
    }
}
