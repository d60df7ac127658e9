//! No red dot: the answer has just the row's flowers.

use super::{Facts, Finding, Known, Reading};
use crate::engine::Rule;

pub fn find(row: &Reading, known: Known) -> Option<Finding> {
    let facts = match row.rule {
        _ if row.dots.red > 0 => return None,
        // One flower can give several dots, which leaves room for other kinds.
        Rule::Paper => Facts { has: row.bunch.lowest(), ..Facts::NONE },
        _ => Facts { has: row.bunch, lacks: known.possible - row.bunch, ..Facts::NONE },
    };
    Some(Finding::at_sight(facts))
}
