//! The dots need a match from every open place that can give one. The grounds are those matches.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    let further = row.further_matches(left);
    let most = row.matches_among(left.settled()) + further.place_count();
    (row.rule == Rule::Standard && most == row.dots.hits())
        .then(|| Finding { left: left.narrowed_to(further), grounds: further })
}
