//! The dots need every match that the row can still get. A kind with no more places left than the
//! row has flowers of it then takes them all. The grounds are those places.

use super::{Finding, Grid, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, left: Grid) -> Option<Finding> {
    if row.rule != Rule::Standard || row.matches_among(left) != row.dots.hits() {
        return None;
    }
    let mut finding = Finding { left, grounds: Grid::EMPTY };
    for &(kind, copies) in row.copies() {
        if (left & kind).len() <= copies {
            finding.left = finding.left.narrowed_to(left & kind);
            finding.grounds = finding.grounds | ((left - left.settled()) & kind);
        }
    }
    Some(finding)
}
