//! No red dot: the answer has just the row's flowers.

use super::{Facts, Finding, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let facts = Facts { has: row.bunch, lacks: known.possible - row.bunch, ..Facts::NONE };
    (row.is_standard() && row.dots.red == 0).then(|| Finding::at_sight(facts))
}
