//! What is stored, as plain data. Postcard writes fields and variants by position, so a released
//! type may not be changed or reordered: a new shape is a new version, with a migration.

pub mod cards;
pub mod class;
pub mod contest;
pub mod hand_in;
pub mod link;
pub mod progress;
mod progress_migration;
mod progress_parts;
mod progress_v1;
