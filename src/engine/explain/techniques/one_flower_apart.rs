//! As `compare_flowers`, where the rows differ by one flower.

use super::{Finding, Known, Reading, compare_flowers};

pub fn find(first: &Reading, second: &Reading, known: Known) -> Option<Finding> {
    ((first.bunch - second.bunch).len() == 1)
        .then(|| compare_flowers::find(first, second, known))?
}
