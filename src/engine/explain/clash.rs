//! Plain contradictions, which end a supposition.

use super::{Known, Prover};
use crate::engine::Code;
use crate::engine::bunch::Bunch;
use crate::engine::grid::Grid;

/// Why nothing that is left can be the answer. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    NothingLeft(usize),
    /// These flowers must be in the answer, and cannot be.
    NoRoom(Bunch),
    /// More flowers are in than there are places.
    Overfull,
    /// All of these cells of the row are green.
    TooManyGreen(usize, Grid),
    /// Only these can be.
    TooFewGreen(usize, Grid),
    /// All of these flowers of the row are in.
    TooFewRed(usize, Bunch),
    /// All of these are out.
    TooManyRed(usize, Bunch),
    /// Every place is settled, and this answer would give the row other dots.
    OtherDots(usize, Code),
}

impl Clash {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::TooManyGreen(row, _)
            | Self::TooFewGreen(row, _)
            | Self::TooFewRed(row, _)
            | Self::TooManyRed(row, _)
            | Self::OtherDots(row, _) => Some(row),
            Self::NothingLeft(_) | Self::NoRoom(_) | Self::Overfull => None,
        }
    }
}

impl Prover<'_> {
    /// Once every place is settled, this misses no contradiction.
    pub(super) fn clash(&self, known: Known) -> Option<Clash> {
        let places = self.puzzle.board().places();
        if let Some(place) = (0..places).find(|&place| known.left.at(place).is_empty()) {
            return Some(Clash::NothingLeft(place));
        }
        if !(known.sure - known.possible).is_empty() {
            return Some(Clash::NoRoom(known.sure - known.possible));
        }
        if usize::from(known.sure.len()) > places {
            return Some(Clash::Overfull);
        }
        (0..self.rows.len()).find_map(|index| self.clash_with_row(index, known))
    }

    fn clash_with_row(&self, index: usize, known: Known) -> Option<Clash> {
        let (row, board) = (&self.rows[index], self.puzzle.board());
        let (green, may_be_green) = (row.cells & known.left.settled(), row.cells & known.left);
        let (has, lacks) = (row.bunch & known.sure, row.bunch - known.possible);
        if green.len() > row.dots.green {
            Some(Clash::TooManyGreen(index, green))
        } else if may_be_green.len() < row.dots.green {
            Some(Clash::TooFewGreen(index, may_be_green))
        } else if known.is_solved() {
            let kinds: Vec<_> = known.left.cells().map(|(_, kind)| kind).collect();
            let code = Code::new(&kinds).ok()?;
            let fits = self.puzzle.clues()[index].fits(board.rule(), code);
            (!fits).then_some(Clash::OtherDots(index, code))
        } else if row.tells_of_matches() && has.len() > row.dots.hits() {
            Some(Clash::TooFewRed(index, has))
        } else {
            let is_too_red = row.is_standard() && lacks.len() > row.dots.red;
            is_too_red.then_some(Clash::TooManyRed(index, lacks))
        }
    }
}
