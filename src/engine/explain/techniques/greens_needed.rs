//! Only as many flowers of the row can be green as there are green dots, so they all are. They are
//! the grounds.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let cells = row.cells & known.left;
    (cells.len() == row.dots.green).then_some(Finding {
        facts: Facts { planted: cells, ..Facts::NONE },
        grounds: Grounds { cells, ..Grounds::NONE },
    })
}
