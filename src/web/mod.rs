//! The Yew app: a shell that runs the game's state machine, and the screens that draw it.

mod browser;
mod components;
pub mod lab;
mod screens;
mod shell;
mod ui;

use std::rc::Rc;

use crate::game::settings::Settings;
use browser::page;
use shell::{Shell, ShellProps};

/// Mounts the game on the page's `#petalogic`, with the settings in the page's address.
pub fn run() {
    let Some(frame) = page::document().get_element_by_id("petalogic") else { return };
    let settings = Rc::new(Settings::read(&page::query_parameter));
    yew::Renderer::<Shell>::with_root_and_props(frame.clone(), ShellProps { frame, settings })
        .render();
}
