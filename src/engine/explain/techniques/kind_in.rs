//! Flowers that are out account for every red dot, so the row's others are in. The grounds are those
//! that are out.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let lacks = row.bunch - known.possible;
    (row.is_standard() && lacks.len() == row.dots.red && !lacks.is_empty()).then(|| Finding {
        facts: Facts { has: row.bunch - lacks, ..Facts::NONE },
        grounds: Grounds { lacks, ..Grounds::NONE },
    })
}
