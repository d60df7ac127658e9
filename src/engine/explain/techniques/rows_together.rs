//! Two rows with no kind in common have a match for every place between them, so the answer has no
//! other kind. The grounds are both rows.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(first: &Reading, second: &Reading, left: Grid) -> Option<Finding> {
    let applies = first.dots.hits() == second.dots.red
        && (first.kinds & second.kinds).is_empty()
        && (first.rule, second.rule) == (Rule::Standard, Rule::Standard);
    applies.then(|| Finding {
        left: left & (first.kinds | second.kinds),
        grounds: first.flowers | second.flowers,
    })
}
