//! Settled places account for every green dot, so the row's other flowers are not in their places.
//! The grounds are the green flowers.

use super::{Finding, Grid, Reading};

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    let greens = row.flowers & left.settled();
    (greens.len() == row.dots.green)
        .then(|| Finding { left: left - (row.flowers - greens), grounds: greens })
}
