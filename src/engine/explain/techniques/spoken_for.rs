//! For each red dot, the answer has one flower that the row lacks. Once that many are known, every
//! place is spoken for, and all other flowers are out. The grounds are the known ones.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let has = known.sure - row.bunch;
    (row.is_standard() && has.len() == row.dots.red && !has.is_empty()).then(|| Finding {
        facts: Facts { lacks: known.possible - row.bunch - has, ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
