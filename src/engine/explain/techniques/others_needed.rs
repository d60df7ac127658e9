//! For each red dot, the answer has one flower that the row lacks. If the other kinds have too few of
//! those left, this one gives the rest. The grounds are what the others have left.

use super::{Bunch, Facts, Finding, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    let has = known.possible - row.bunch - known.possible.only(kind);
    let more = row.dots.red.checked_sub(has.len()).filter(|&more| more > 0)?;
    row.is_standard().then(|| Finding {
        facts: Facts { has: Bunch::of(kind, row.bunch.count(kind) + more), ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
