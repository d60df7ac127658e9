//! A row shows a kind more often than it has green and orange dots left, so the answer has no more of
//! it than those dots. The grounds are the row's other flowers that are in.

use super::{Bunch, Facts, Finding, Grounds, Kind, Known, Reading};

pub fn find(kind: Kind, row: &Reading, known: Known) -> Option<Finding> {
    let shown = row.bunch.only(kind);
    let has = (row.bunch - shown) & known.sure;
    let most = row.dots.hits().checked_sub(has.len()).filter(|&most| most > 0)?;
    row.tells_of_matches().then(|| Finding {
        facts: Facts { lacks: shown - Bunch::of(kind, most), ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
