//! Classes: the hand-ins that a teacher has collected, as pupils with logs.

mod collect;
mod edit;
mod records;
mod roster;
pub mod sample;

pub use collect::{Collected, collect};
pub use edit::{ClassEdit, Edited};
pub use records::{CLASS_PREFIX, Class, ClassRecord, backup, classes, read_work};
pub use roster::{Pupil, roster};
