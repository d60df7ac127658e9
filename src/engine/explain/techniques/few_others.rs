//! For each red dot, the answer has one flower that the row lacks. So it has only that many more of a
//! kind than the row shows. The grounds are such flowers of other kinds that are in.

use super::{Bunch, Facts, Finding, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    let has = known.sure - row.bunch - known.sure.only(kind);
    let more = row.dots.red.checked_sub(has.len()).filter(|&more| more > 0)?;
    let lacks = known.possible.only(kind) - Bunch::of(kind, row.bunch.count(kind) + more);
    row.is_standard().then_some(Finding {
        facts: Facts { lacks, ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
