//! What the teacher's page, the classic game and the lab are built from.

pub mod address;
mod confirm;
mod entry;
pub mod form;
pub mod frame;
pub mod jobs;
pub mod layout;
mod model;
pub mod problem_editor;
mod proof_viewer;
pub mod share;
pub mod upload;

pub use confirm::Confirm;
pub use model::{Model, use_model};
pub use proof_viewer::{ProofViewer, sheet};
pub use share::Share;
