//! Settled places account for every green and orange dot, so no other flower of the row has a match.
//! The grounds are the settled flowers of the row's kinds.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    let settled = left.settled();
    (row.rule != Rule::Exact && row.matches_among(settled) == row.dots.hits())
        .then(|| Finding { left: left - row.further_matches(left), grounds: settled & row.kinds })
}
