//! No green dot: no flower of the row is in its place. The grounds are the row.

use super::{Finding, Grid, Reading};

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    (row.dots.green == 0).then(|| Finding { left: left - row.flowers, grounds: row.flowers })
}
