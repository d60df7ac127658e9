//! A row shows a kind more often than it has red dots left, so the answer has the rest. The grounds are
//! the row's other flowers that are out.

use super::{Bunch, Facts, Finding, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    let shown = row.bunch.only(kind);
    let lacks = row.bunch - shown - known.possible;
    let reds = row.dots.red.checked_sub(lacks.len()).filter(|&reds| reds > 0)?;
    let has = Bunch::of(kind, shown.len().checked_sub(reds)?);
    row.is_standard().then_some(Finding {
        facts: Facts { has, ..Facts::NONE },
        grounds: Grounds { lacks, ..Grounds::NONE },
    })
}
