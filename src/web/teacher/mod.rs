//! The teacher's desk at `#/teacher`, a page of its own.

mod camera;
mod cards;
mod class_chooser;
mod class_figures;
mod class_notices;
mod class_store;
mod class_view;
mod course_view;
mod desk_memory;
mod device_players;
mod doubles;
mod exports;
mod fit;
mod grid;
mod groups;
mod guide;
mod habits;
mod inbox;
mod lesson_puzzles;
mod lesson_view;
mod lesson_words;
mod manage_class;
mod manage_pupil;
mod names;
mod overview;
mod own_list;
mod page;
mod parents;
mod projector;
mod props;
mod publishing;
mod pupil_list;
mod pupil_tables;
mod pupil_view;
mod puzzle_editor;
mod puzzle_view;
mod report_page;
mod research;
mod school;
mod server;
mod site;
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
