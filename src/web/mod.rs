//! The pages, as Yew components over the state machines of `game` and `classroom`.

pub mod api;
mod browser;
pub mod classic;
mod game;
mod kit;
pub mod lab;
pub mod teacher;
mod widgets;
