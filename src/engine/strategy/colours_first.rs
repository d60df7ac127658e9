//! The first stage of the colours-first strategy: which flowers, in whatever order.

use super::packed::{Packed, SCORES};
use crate::engine::{Code, Rule};

/// The first of the `guesses` that leaves the fewest bits to learn about the set of flowers, on average. None once the set is known.
pub fn choose(
    rule: Rule,
    secrets: &[Packed],
    guesses: impl Iterator<Item = Code>,
) -> Option<Packed> {
    if secrets.iter().all(|secret| secret.copies == secrets[0].copies) {
        return None;
    }
    let mut by_set = secrets.to_vec();
    by_set.sort_unstable_by_key(|secret| secret.copies);
    let sets_left = |guess: &Packed| {
        // For each score: its secrets, its sets, and the last set seen.
        let mut parts = [(0u64, 0u64, 0); SCORES];
        for secret in &by_set {
            let (size, sets, last) = &mut parts[guess.score(rule, secret)];
            *size += 1;
            *sets += u64::from(*last != secret.copies);
            *last = secret.copies;
        }
        parts.iter().map(|(size, sets, _)| size * bits(*sets)).sum::<u64>()
    };
    guesses.map(Packed::new).min_by_key(sets_left)
}

/// In fixed point.
fn bits(sets: u64) -> u64 {
    if sets < 2 { 0 } else { (libm::log2(sets as f64) * f64::from(1 << 20)) as u64 }
}
