//! No orange dot: a flower that is in is green. The grounds are those flowers.

use super::{Bunch, Facts, Finding, Grounds, Known, Reading};

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    if !row.tells_of_matches() || row.dots.orange > 0 {
        return None;
    }
    // Of two tulips with one in, either may be the green one.
    let planted = row.cells - (row.bunch - known.sure).whole_kinds() - known.left.settled();
    let has = row.bunch & Bunch::of_kinds(planted);
    Some(Finding {
        facts: Facts { planted, ..Facts::NONE },
        grounds: Grounds { has, ..Grounds::NONE },
    })
}
