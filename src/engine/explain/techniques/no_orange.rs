//! No orange dot: a flower that cannot be green is red, so its kind stands nowhere that the row does
//! not show it. The grounds are the red flowers of that kind.

use super::{Bunch, Facts, Finding, Grid, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    let shown = row.cells & Grid::of_kind(kind);
    let cells = shown - known.left;
    if !row.tells_of_matches() || row.dots.orange > 0 || cells.is_empty() {
        return None;
    }
    let facts = if cells == shown {
        Facts { lacks: Bunch::of(kind, 1), ..Facts::NONE }
    } else {
        Facts { crossed: Grid::of_kind(kind) - shown, ..Facts::NONE }
    };
    Some(Finding { facts, grounds: Grounds { cells, ..Grounds::NONE } })
}
