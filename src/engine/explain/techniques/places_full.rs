//! The flowers that are in fill every place, so all others are out. They are the grounds.

use super::{Facts, Finding, Grounds, Known};

pub fn find(known: Known) -> Option<Finding> {
    (known.sure.len() == known.left.place_count()).then(|| Finding {
        facts: Facts { lacks: known.possible - known.sure, ..Facts::NONE },
        grounds: Grounds { has: known.sure, ..Grounds::NONE },
    })
}
