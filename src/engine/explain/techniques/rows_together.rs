//! The green and orange dots of two rows fill every place between them, even with the flowers that
//! they share counted once. So those are in, and flowers that neither row has are out. The grounds are
//! the shared flowers that are out, and the flowers of neither row that are in.

use super::{Facts, Finding, Grounds, Known, Reading};

pub fn find(first: &Reading, second: &Reading, known: Known) -> Option<Finding> {
    let (shared, either) = (first.bunch & second.bunch, first.bunch | second.bunch);
    let (lacks, has) = (shared - known.possible, known.sure - either);
    let fills = first.dots.hits() + has.len() == second.dots.red + (shared - lacks).len();
    (first.is_standard() && second.is_standard() && fills).then(|| Finding {
        facts: Facts { has: shared - lacks, lacks: known.possible - either - has, ..Facts::NONE },
        grounds: Grounds { has, lacks, ..Grounds::NONE },
    })
}
