//! No orange dot: a kind can stand elsewhere only if all its flowers in the row are green. If there are
//! too few green dots for that, or too few of the kind, it stands only where the row shows it. The
//! grounds are the flower that the answer lacks, or else the row's greens of other kinds.

use super::{Bunch, Facts, Finding, Grid, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    if !row.tells_of_matches() || row.dots.orange > 0 {
        return None;
    }
    let shown = row.cells & Grid::of_kind(kind);
    let lacks = (Bunch::of(kind, shown.len() + 1) - known.possible).lowest();
    let cells = (row.cells - shown) & known.left.settled();
    let grounds = if lacks.is_empty() {
        (cells.len() + shown.len() > row.dots.green)
            .then_some(Grounds { cells, ..Grounds::NONE })?
    } else {
        Grounds { lacks, ..Grounds::NONE }
    };
    Some(Finding { facts: Facts { crossed: Grid::of_kind(kind) - shown, ..Facts::NONE }, grounds })
}
