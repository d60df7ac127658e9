//! Classes: a teacher's lists and the hand-ins that they have collected, as pupils with logs.

mod archive;
mod collect;
mod edit;
mod job;
mod list;
mod pupil_edits;
mod records;
mod roster;
pub mod sample;
mod senders;
mod whole;

pub use archive::Archive;
pub use collect::collect;
pub use edit::{Collected, Edit, Told};
pub use job::{ClassJob, Stored};
pub use list::{ListFault, read_list};
pub use pupil_edits::Editor;
pub use records::{ClassRecord, Fact, Item, Kept, Says, Whom, class_of, prefix, work_record};
pub use roster::{Handed, Pupil, roster};
pub use whole::Class;
