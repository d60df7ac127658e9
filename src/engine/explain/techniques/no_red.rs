//! No red dot: the answer has only the row's kinds. The grounds are the row.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    // Under the paper's rule one flower can give several dots, which leaves room for other kinds.
    (row.rule == Rule::Standard && row.dots.red == 0)
        .then(|| Finding { left: left & row.kinds, grounds: row.flowers })
}
