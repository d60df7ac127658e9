//! Suppose a flower, and follow that to a contradiction. This always makes progress, so it comes
//! last; the work is in choosing the supposition that is easiest to follow.

use super::{Prover, Refutation};
use crate::engine::Kind;
use crate::engine::grid::Grid;

/// Refutations are tried under each of these sizes in turn, so that no long one is ever built
/// while a short one exists.
const SIZES: [usize; 6] = [1, 2, 4, 8, 16, 32];

/// Holding a third clue in mind counts as this many more sentences.
const MANY_CLUES_COST: usize = 12;

pub struct Supposition {
    pub place: usize,
    pub kind: Kind,
    pub refutation: Refutation,
}

pub fn find(prover: &Prover, left: Grid) -> Option<Supposition> {
    let wrong = left - Grid::of_code(prover.puzzle().answer());
    let every_clue: Vec<_> = (0..prover.puzzle().clues().len()).collect();
    let few_clues = prover.consequences().of_one_or_two(left);
    let mut options: Vec<_> =
        few_clues.iter().map(|(clues, cells)| (&clues[..], *cells, 0)).collect();
    options.push((&every_clue, wrong, MANY_CLUES_COST));

    for size in SIZES {
        let (mut best, mut limit) = (None, size);
        for &(clues, cells, cost) in &options {
            for (place, kind) in cells.cells() {
                let room = limit.saturating_sub(cost);
                if let Some(found) = refute(prover, left, place, kind, clues, room) {
                    limit = found.refutation.size() + cost - 1;
                    best = Some(found);
                }
            }
        }
        if best.is_some() {
            return best;
        }
    }
    // Nothing is short. The place with the fewest flowers left is the nearest to being settled.
    let (clues, cells, _) = options[0];
    let (place, kind) = cells.cells().min_by_key(|&(place, _)| left.at(place).len())?;
    refute(prover, left, place, kind, clues, usize::MAX)
}

fn refute(
    prover: &Prover,
    left: Grid,
    place: usize,
    kind: Kind,
    clues: &[usize],
    limit: usize,
) -> Option<Supposition> {
    let refutation = Refutation::find(prover, prover.supposing(left, place, kind), clues, limit)?;
    Some(Supposition { place, kind, refutation })
}
