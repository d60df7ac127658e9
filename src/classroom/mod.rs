//! What a teacher or a researcher does, with no browser and no files.

pub mod calibrate;
mod cells;
pub mod class;
pub mod classes;
mod copies;
pub mod course;
pub mod draft;
pub mod editor;
pub mod export;
pub mod fitting;
pub mod gradebook;
pub mod habits;
pub mod lesson;
pub mod log;
pub mod needs;
pub mod notes;
pub mod origin;
pub mod publish;
pub mod pupil_report;
pub mod puzzle_report;
pub mod puzzle_set;
pub mod refit;
pub mod scanning;
pub mod school;
pub mod sentences;
pub mod site;
pub mod study;
pub mod table;
pub mod totals;
pub mod weights_file;
pub mod wording;

#[cfg(test)]
pub(crate) mod tests;
