//! Order aside, the second row swaps some flowers of the first for others, so any change in the red
//! dots comes from those. If the change is as large as it can be, the first row's flowers are in and
//! the second's are out. The grounds are those that are known to be the other way round.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(first: &Reading, second: &Reading, known: Known) -> Option<Finding> {
    let (ours, theirs) = (first.bunch - second.bunch, second.bunch - first.bunch);
    let (lacks, has) = (ours - known.possible, theirs & known.sure);
    let is_largest = first.dots.red + (ours - lacks).len() == second.dots.red + has.len();
    (first.is_standard() && second.is_standard() && is_largest).then(|| Finding {
        facts: Facts { has: ours - lacks, lacks: theirs - has, ..Facts::NONE },
        grounds: Grounds { has, lacks, ..Grounds::NONE },
    })
}
