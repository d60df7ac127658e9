//! Which clues are to blame when no code fits.

use super::Problem;

/// Sets of clues to try, before settling for one that is merely without spares.
const MOST_SETS: usize = 3_000_000;

/// Clues that no code fits together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clashing {
    /// Their indices, in order.
    pub clues: Vec<usize>,
    /// Whether it is proved that no fewer clues clash.
    pub smallest: bool,
}

impl Problem {
    /// For a problem with no answer. A search that gives up never puts a wrong set forward.
    pub(crate) fn clashing(&self, give_up: &dyn Fn() -> bool) -> Clashing {
        let mut clues: Vec<_> = (0..self.clues().len()).collect();
        // Each of these fits some code, so a set that clashes has a clue from outside each.
        let mut fitted: Vec<u64> = Vec::new();
        let mut smallest = true;
        let mut clashes = |indices: &[usize]| {
            let set = indices.iter().fold(0u64, |set, index| set | 1 << index);
            if fitted.iter().any(|known| set & !known == 0) {
                return Some(false);
            }
            let Some(&code) = self.with_only(indices).some_answers(1, give_up)?.first() else {
                return Some(true);
            };
            let broken = self.contradicted(code).unwrap_or_default();
            fitted.push(broken.iter().fold(u64::MAX, |set, index| set & !(1 << index)));
            Some(false)
        };
        for index in (0..clues.len()).rev() {
            let others: Vec<_> = clues.iter().copied().filter(|&kept| kept != index).collect();
            if clashes(&others) == Some(true) {
                clues = others;
            }
        }
        let sets = (1..clues.len()).flat_map(|size| subsets(self.clues().len(), size));
        for (tried, set) in sets.enumerate() {
            match if tried < MOST_SETS { clashes(&set) } else { None } {
                Some(true) => return Clashing { clues: set, smallest },
                Some(false) => {}
                None => {
                    smallest = false;
                    break;
                }
            }
        }
        Clashing { clues, smallest }
    }
}

/// Every way to take `size` of `0..count`, each in order.
fn subsets(count: usize, size: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors((size <= count).then(|| (0..size).collect()), move |last: &Vec<_>| {
        let moved = (0..size).rev().find(|&at| last[at] < count - size + at)?;
        let tail = last[moved] + 1..last[moved] + 1 + size - moved;
        Some(last[..moved].iter().copied().chain(tail).collect())
    })
}
