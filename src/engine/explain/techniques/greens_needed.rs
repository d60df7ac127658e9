//! Only as many flowers of the row can be green as there are green dots, so they all are. They are
//! the grounds.

use super::{Finding, Grid, Reading};

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    let possible = row.flowers & left;
    (possible.len() == row.dots.green)
        .then(|| Finding { left: left.narrowed_to(possible), grounds: possible })
}
