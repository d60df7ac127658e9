//! Only orange dots: the answer is the row's flowers, each in another place. The grounds are the row.

use super::{Finding, Grid, Reading, no_green, no_red};

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    no_green::find(row, no_red::find(row, left)?.left)
}
