//! Where two rows agree they have the same greens, so any extra greens come from where they differ.
//! The grounds are the first row's flowers there that can be green, and the second's that are.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(first: &Reading, second: &Reading, known: Known) -> Option<Finding> {
    let (ours, theirs) = (first.cells - second.cells, second.cells - first.cells);
    if first.dots.green == second.dots.green && ours.len() == 1 {
        // If either flower were green, its row would have one more.
        return Some(Finding::at_sight(Facts { crossed: ours | theirs, ..Facts::NONE }));
    }
    let (planted, found) = (ours & known.left, theirs & known.left.settled());
    (first.dots.green + found.len() == second.dots.green + planted.len()).then(|| Finding {
        facts: Facts { planted, crossed: theirs - found, ..Facts::NONE },
        grounds: Grounds { cells: planted | found, ..Grounds::NONE },
    })
}
