//! A flower out of its place in the row spoils the green there, and may be the last of its kind, which
//! spoils that kind's green too. Where too few greens would be left, it cannot stand. The grounds are
//! the row's flowers that can be green, and the flowers that the answer lacks for them.

use super::{Bunch, Facts, Finding, Grid, Grounds, Known, Reading};

pub fn find(tried: Grid, row: &Reading, known: Known) -> Option<Finding> {
    let (cells, settled) = (row.cells & known.left, known.left.settled());
    // One flower spoils at most two greens, beside those that the counts already forbid.
    let limited = Bunch::of_cells(cells | (settled - row.cells)) - known.possible;
    if cells.len() > row.dots.green + limited.len() + 1 {
        return None;
    }
    let (mut crossed, mut lacks) = (Grid::EMPTY, Bunch::EMPTY);
    for cell in (tried - row.cells).singly() {
        let others = cells - cell.whole_places();
        let too_many = Bunch::of_cells(others | (settled - row.cells) | cell) - known.possible;
        if !too_many.is_empty() && others.len() < row.dots.green + too_many.len() {
            (crossed, lacks) = (crossed | cell, lacks | too_many);
        }
    }
    let grounds = Grounds { cells, lacks: lacks.lowest(), ..Grounds::NONE };
    Some(Finding { facts: Facts { crossed, ..Facts::NONE }, grounds })
}
