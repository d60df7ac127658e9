//! Only orange dots: the answer is the row's flowers, each in another place.

use super::{Facts, Finding, Known, Reading, no_green, no_red};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let crossed = no_green::find(row, known).filter(|_| row.is_standard())?.facts.crossed;
    Some(Finding::at_sight(Facts { crossed, ..no_red::find(row, known)?.facts }))
}
