//! How large a tableau may be.

pub(super) const MAX_PLACES: usize = 5;
pub(super) const MAX_NODES: usize = 100_000;
pub(super) const MAX_CLUES_TO_ORDER: usize = 10;

/// Why a tableau is not built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableauError {
    /// The board has more than [`Tableau::MAX_PLACES`](super::Tableau::MAX_PLACES) places.
    #[error("a tableau is built for at most {max} places, not {0}", max = MAX_PLACES)]
    TooManyPlaces(usize),
    /// The tree has more than [`Tableau::MAX_NODES`](super::Tableau::MAX_NODES) nodes.
    #[error("the tableau has more than {} nodes, which is the limit", MAX_NODES)]
    TooManyNodes,
    /// The best order is asked for more than [`Tableau::MAX_CLUES_TO_ORDER`](super::Tableau::MAX_CLUES_TO_ORDER) clues.
    #[error("the best order is found for at most {max} clues, not {0}", max = MAX_CLUES_TO_ORDER)]
    TooManyClues(usize),
}
