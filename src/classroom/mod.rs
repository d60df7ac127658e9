//! What a teacher or a researcher does with answers, with no browser and no files.

pub mod calibrate;
mod cells;
pub mod export;
pub mod log;
pub mod report;
pub mod table;
