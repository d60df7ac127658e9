//! Sets of codes, a bit for each.

use std::ops::BitAndAssign;

/// A subset of a [`Universe`](super::universe::Universe), or of several laid end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CodeSet(pub Vec<u64>);

impl CodeSet {
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The size of the intersection, without building it.
    pub fn overlap(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(ours, theirs)| (ours & theirs).count_ones()).sum()
    }

    /// The positions of the codes in the set.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(block, &word)| {
            let without_lowest = |&word: &u64| Some(word & word.wrapping_sub(1));
            std::iter::successors(Some(word), without_lowest)
                .take_while(|&word| word != 0)
                .map(move |word| block * 64 + word.trailing_zeros() as usize)
        })
    }
}

impl BitAndAssign<&Self> for CodeSet {
    fn bitand_assign(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours &= theirs;
        }
    }
}
