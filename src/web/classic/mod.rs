//! The classic game at `#/classic`, a page of its own.

mod actions;
mod board;
mod coach;
mod counts;
mod jobs;
mod kept;
mod page;
mod play;
mod proof;
mod review;
mod score_sheet;
mod setup;
mod table;

use super::kit::frame;
use super::kit::jobs::{runner, serve, warm_up};
use crate::text::menus;

/// Mounts the game on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(&[runner::<jobs::Suggest>, runner::<jobs::Survey>, runner::<jobs::Review>]) {
        warm_up();
        frame::mount::<page::ClassicPage>(menus::CLASSIC);
    }
}
