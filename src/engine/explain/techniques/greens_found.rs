//! Settled places account for every green dot, so the row's other flowers are not in their places.
//! The grounds are the green flowers.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let cells = row.cells & known.left.settled();
    (cells.len() == row.dots.green && !cells.is_empty()).then(|| Finding {
        facts: Facts { crossed: row.cells - cells, ..Facts::NONE },
        grounds: Grounds { cells, ..Grounds::NONE },
    })
}
