//! No orange dot: a flower that cannot be green is red, so its kind stands nowhere that the row does
//! not show it. The grounds are those red flowers.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    if row.rule == Rule::Exact || row.dots.orange > 0 {
        return None;
    }
    let reds = row.flowers - left;
    let crossed = left & (reds.whole_kinds() - row.flowers);
    Some(Finding { left: left - crossed, grounds: reds & crossed.whole_kinds() })
}
