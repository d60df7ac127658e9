//! A solver that reasons as a person does. All that it remembers is which kinds are left in each
//! place, and each step crosses some out with the easiest [`Technique`] that can.

mod clash;
mod consequences;
mod deduction;
mod proof;
mod prover;
mod reading;
mod refutation;
mod rounds;
mod step;
mod suppose;
mod technique;
mod techniques;

pub(crate) use clash::Clash;
pub(crate) use deduction::Deduction;
pub(crate) use prover::Prover;
pub(crate) use refutation::{Ending, Refutation};
pub(crate) use rounds::{Depth, ProofEffort};
pub(crate) use step::Evidence;
pub use step::Step;
pub use technique::Technique;
