//! A solver that reasons as a person does. It remembers which kinds are left in each place, and the
//! fewest and most of each kind. Each step adds to that with one [`Technique`].

mod clash;
mod consequences;
mod deduction;
mod known;
mod proof;
mod prover;
mod pruning;
mod reading;
mod refutation;
mod rounds;
mod search;
mod sources;
mod step;
mod suppose;
mod technique;
mod techniques;

pub(crate) use clash::Clash;
pub(crate) use deduction::Deduction;
pub(crate) use known::{Facts, Known};
pub(crate) use prover::Prover;
pub(crate) use refutation::{Ending, Refutation};
pub(crate) use rounds::{Depth, ProofEffort};
pub use step::Step;
pub(crate) use step::{Evidence, Supposition};
pub use technique::Technique;
