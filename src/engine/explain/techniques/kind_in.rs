//! Flowers that are out account for every red dot, so the row's others are in. The grounds are those
//! that are out.

use super::{Bunch, Facts, Finding, Grounds, Known, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let (lacks, has) = match row.rule {
        Rule::Standard => (row.bunch - known.possible, row.bunch & known.possible),
        // A kind that is in can give a dot to each of its flowers in the row.
        Rule::Paper => {
            let kinds = Bunch::of_kinds(known.left);
            (row.bunch - kinds, (row.bunch & kinds).lowest())
        }
        Rule::Exact => return None,
    };
    (lacks.len() == row.dots.red && !lacks.is_empty()).then_some(Finding {
        facts: Facts { has, ..Facts::NONE },
        grounds: Grounds { lacks, ..Grounds::NONE },
    })
}
