//! The teacher's desk at `#/teacher`, a page of its own.

mod class_chooser;
mod class_report;
mod class_store;
mod class_view;
mod desk_memory;
mod exports;
mod fit;
mod habits;
mod inbox;
mod lesson_puzzles;
mod lesson_view;
mod own_list;
mod page;
mod projector;
mod props;
mod publishing;
mod pupil_tables;
mod pupil_view;
mod puzzle_editor;
mod puzzle_view;
mod report_page;
mod research;
mod worksheet;

use super::kit::frame;
use super::kit::jobs::{runner, serve};
use crate::text::lesson;

/// Mounts the desk on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(&[runner::<fit::Fit>]) {
        frame::mount::<page::TeacherPage>(lesson::DESK);
    }
}
