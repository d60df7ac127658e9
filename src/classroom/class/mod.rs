//! Classes: the hand-ins that a teacher has collected, as pupils with logs.

mod collect;
mod edit;
mod records;
mod roster;
pub mod sample;
mod senders;

pub use collect::{Collected, collect};
pub use edit::{ClassEdit, Stored};
pub use records::{Class, ClassRecord, backup, classes};
pub use roster::{Pupil, roster};
