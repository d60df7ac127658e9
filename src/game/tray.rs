//! Which flowers the tray shows to be in the answer, and which out.

use crate::engine::Board;
use crate::engine::bunch::Bunch;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tray {
    pub has: Bunch,
    /// Where the crosses already show that there is no second tulip, this leaves it out.
    pub lacks: Bunch,
}

impl Tray {
    pub fn new(board: Board, known: Known) -> Self {
        let any = Known::of_board(board).possible;
        let gone = any - Bunch::of_kinds(known.left);
        Self {
            has: known.sure,
            lacks: gone | ((any & Bunch::of_cells(known.left)) - known.possible),
        }
    }

    /// What its lower half draws. "No second tulip" is hard to read, so it shows only while it is among
    /// a few `lit` kinds.
    pub fn drawn_out(self, lit: Grid) -> Bunch {
        let lowest = self.lacks.lowest();
        let gone = lowest & Bunch::of_cells(Grid::of_place(0));
        let limited = (lowest - gone) & Bunch::of_kinds(lit);
        if limited.len() <= 2 { gone | limited } else { gone }
    }
}
