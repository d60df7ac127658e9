//! Which flowers the tray shows to be in the answer, and which out.

use crate::engine::Board;
use crate::engine::bunch::Bunch;
use crate::engine::explain::Known;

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
}
