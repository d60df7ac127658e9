//! Only red dots: none of the row's kinds is in the answer. The grounds are the row.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    (row.rule != Rule::Exact && row.dots.hits() == 0)
        .then(|| Finding { left: left - row.kinds, grounds: row.flowers })
}
