//! The first stage of the colours-first strategy: which flowers, in whatever order.

use std::collections::BTreeMap;

use super::packed::Packed;
use crate::engine::{Board, Code, Kind, Puzzle, Rule};

/// The guess whose number of hits leaves the fewest sets of flowers, on average. None once the set
/// is known, and under the rules whose hits depend on the order too.
pub fn choose(board: Board, secrets: &[Packed]) -> Option<Packed> {
    let mut sets = BTreeMap::new();
    for secret in secrets {
        sets.entry(secret.copies).or_insert(*secret);
    }
    if sets.len() == 1 || board.rule() != Rule::Standard {
        return None;
    }
    let possible: Vec<_> = sets.keys().copied().collect();
    let rank = |sorted: Packed| {
        let mut sizes = [0u64; Puzzle::MAX_PLACES + 1];
        possible.iter().for_each(|set| sizes[(set & sorted.copies).count_ones() as usize] += 1);
        let secret = sets.get(&sorted.copies);
        (
            sizes.iter().map(|size| size * size).sum::<u64>(),
            secret.is_none(),
            secret.unwrap_or(&sorted).code,
        )
    };
    let first = Code::from_fn(board.places(), |_| Kind::FIRST);
    let sorted = std::iter::successors(Some(first), |&code| next_sorted(board, code));
    let best = sorted.filter(|&code| board.check(code).is_ok()).map(Packed::new).map(rank).min()?;
    Some(Packed::new(best.2))
}

fn next_sorted(board: Board, code: Code) -> Option<Code> {
    let raised = code.iter().rposition(|kind| kind.index() + 1 < board.kind_count())?;
    let kind = Kind::new(code[raised].index() + 1)?;
    Some(Code::from_fn(code.len(), |place| if place < raised { code[place] } else { kind }))
}
