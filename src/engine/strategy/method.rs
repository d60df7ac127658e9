//! The strategies, and the boards that they take.

use crate::engine::{Board, Puzzle, Rule};

/// Ties go to a code that could be the secret, and then to the alphabetically first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Method {
    /// The first code that is still possible.
    Simple,
    /// The smallest largest part.
    Knuth,
    ExpectedSize,
    Entropy,
    MostParts,
    /// Settles which flowers there are, and then their order.
    ColoursFirst,
    /// The fewest guesses over all secrets.
    Optimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} takes boards of at most {} places and {most_codes} codes", method.name(), Puzzle::MAX_PLACES)]
pub struct TooLarge {
    pub method: Method,
    pub most_codes: u64,
}

impl Method {
    pub const ALL: [Self; 7] = [
        Self::Simple,
        Self::Knuth,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::ColoursFirst,
        Self::Optimal,
    ];

    pub fn name(self) -> &'static str {
        ["simple", "knuth", "expected-size", "entropy", "most-parts", "colours-first", "optimal"]
            [self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }

    /// Whether its whole tree is computed for this board.
    pub fn check(self, board: Board) -> Result<(), TooLarge> {
        let most_codes = match self {
            // The fewer scores a board has, the deeper its trees, and the weaker the search's bound.
            Self::Optimal if board.rule() == Rule::Exact => 100,
            Self::Optimal => 1680,
            _ => 300_000,
        };
        let fits = board.places() <= Puzzle::MAX_PLACES && board.code_count() <= most_codes;
        fits.then_some(()).ok_or(TooLarge { method: self, most_codes })
    }
}
