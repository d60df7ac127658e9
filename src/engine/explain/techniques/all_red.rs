//! Only red dots: none of the row's kinds is in the answer.

use super::{Facts, Finding, Known, Reading};

pub fn find(row: &Reading, _: Known) -> Option<Finding> {
    (row.tells_of_matches() && row.dots.hits() == 0)
        .then(|| Finding::at_sight(Facts { lacks: row.bunch, ..Facts::NONE }))
}
