//! The logic of a puzzle as the 2012 paper analyses it: each clue becomes a Boolean [`Formula`],
//! and an analytic [`Tableau`] takes the formulas apart.

mod branch;
mod formula;
mod growth;
mod limits;
mod node;
mod order;
mod translate;
mod tree;

pub(crate) use branch::Contradiction;
pub use formula::Formula;
pub(crate) use formula::Literal;
pub use limits::TableauError;
pub(crate) use node::{Leaf, Node};
pub use order::ClueOrder;
pub(crate) use order::papers_order;
pub use tree::{Tableau, Work};
