//! One node of a tableau.

use std::sync::Arc;

use super::{Contradiction, Literal};

/// The literals that one rule adds to a branch. The root has none.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub parent: usize,
    /// None for the root, and for "every place holds some kind" on boards without repeats.
    pub clue: Option<usize>,
    pub literals: Arc<[Literal]>,
    pub leaf: Option<Leaf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaf {
    Open,
    Closed(Contradiction),
}
