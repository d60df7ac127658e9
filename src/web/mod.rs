//! The Yew app: a shell that runs the game's state machine, and the screens that draw it.

pub mod api;
mod browser;
pub mod classic;
mod components;
mod kit;
pub mod lab;
mod screens;
mod session;
mod shell;
pub mod teacher;
mod ui;
