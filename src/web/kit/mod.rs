//! What the teacher's page, the classic game and the lab need besides the widgets.

pub mod address;
mod board_fields;
mod confirm;
mod controls;
mod entry;
pub mod frame;
pub mod jobs;
mod layout;
mod problem_editor;
mod proof_viewer;
mod share;
mod state;
mod table;
mod upload;

pub use board_fields::BoardFields;
pub use confirm::Confirm;
pub use controls::{Checkbox, Lines, Select, SignButton, numbers};
pub use entry::{Entry, parsing, whole};
pub use layout::{Chart, Errors, Folded, Link, Remark, Section, Sheet, Status};
pub use problem_editor::{CodeFields, ProblemEditor};
pub use proof_viewer::{ProofViewer, use_proof};
pub use share::Share;
pub use state::use_changing;
pub use table::{Table, TableRow, cell, headings};
pub use upload::{DropZone, Upload};
