//! What the literals on one branch say, and when they cannot all be true.

use super::Literal;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};

/// Why a branch closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// A literal and its negation, two kinds in one place, or one kind in two without repeats.
    Pair(Literal, Literal),
    NoKindLeft(usize),
    /// A disjunction without options: dots that cannot be dealt out in this way.
    False,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Branch {
    affirmed: Grid,
    denied: Grid,
}

impl Branch {
    pub fn with(mut self, board: Board, literals: &[Literal]) -> Result<Self, Contradiction> {
        for &literal in literals {
            let Literal { place, kind, holds } = literal;
            let cell = Grid::cell(place, kind);
            if if holds { self.denied } else { self.affirmed }.has(place, kind) {
                return Err(Contradiction::Pair(Literal { holds: !holds, ..literal }, literal));
            }
            if holds {
                if let Some((place, kind)) = self.rival(board, place, kind) {
                    return Err(Contradiction::Pair(Literal { place, kind, holds }, literal));
                }
                self.affirmed = self.affirmed | cell;
            } else {
                self.denied = self.denied | cell;
                if usize::from(self.denied.at(place).len()) == board.kind_count() {
                    return Err(Contradiction::NoKindLeft(place));
                }
            }
        }
        Ok(self)
    }

    fn rival(self, board: Board, place: usize, kind: Kind) -> Option<(usize, Kind)> {
        let same_kind = if board.repeats() { Grid::EMPTY } else { Grid::of_kind(kind) };
        ((self.affirmed & (Grid::of_place(place) | same_kind)) - Grid::cell(place, kind))
            .cells()
            .next()
    }
}
