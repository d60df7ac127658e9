//! Flowers that are in account for every green and orange dot, so the row's others are out. The
//! grounds are those that are in.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let has = row.bunch & known.sure;
    (row.tells_of_matches() && has.len() == row.dots.hits() && !has.is_empty()).then(|| Finding {
        facts: Facts { lacks: row.bunch - has, ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
