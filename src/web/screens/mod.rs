//! One component for each screen of the game.

mod home;
mod options;
mod play;
mod summary;

use yew::prelude::*;

use super::ui::Ui;
use crate::game::Screen;

pub fn current(ui: &Ui) -> Html {
    let props = ui.clone();
    match ui.game.screen() {
        Screen::Home => html! { <home::Home ..props /> },
        Screen::Options => html! { <options::Options ..props /> },
        Screen::Play => html! { <play::Play ..props /> },
        Screen::Summary => html! { <summary::Summary ..props /> },
    }
}
