//! Order aside, the second row swaps some flowers of the first for others, and has that many more red
//! dots. So none of the new flowers has a match. The grounds are those of a new kind.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(first: &Reading, second: &Reading, left: Grid) -> Option<Finding> {
    let more_red = second.dots.red.checked_sub(first.dots.red)?;
    if first.rule != Rule::Standard || second.rule != Rule::Standard || more_red == 0 {
        return None;
    }
    let swapped = first.flowers.len() - first.matches_among(second.flowers);
    let new = second.flowers - first.kinds;
    (swapped == more_red).then(|| Finding { left: left - new.whole_kinds(), grounds: new })
}
