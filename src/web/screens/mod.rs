//! One file for each screen of the game.

mod garden;
mod hand_in;
mod home;
mod options;
mod past;
mod play;
mod players;
mod profile;
mod progress;
mod summary;
mod transfer;

use yew::prelude::*;

use super::ui::Ui;
use crate::game::Screen;

pub fn current(ui: &Ui) -> Html {
    let (key, screen) = match ui.game.screen {
        Screen::Loading => return Html::default(),
        Screen::Home => ("home", home::view(ui)),
        Screen::Options => ("options", options::view(ui)),
        Screen::Play => ("play", play::view(ui)),
        Screen::Summary => ("summary", summary::view(ui)),
        Screen::Players => ("players", players::view(ui)),
        Screen::Profile => ("profile", profile::view(ui)),
        Screen::ConfirmDelete => ("delete", profile::confirm_delete(ui)),
        Screen::Garden => ("garden", garden::view(ui)),
        Screen::Progress(page) => ("progress", progress::view(ui, page)),
        Screen::Past(page) => ("past", past::view(ui, page)),
        Screen::HandIn => ("hand-in", hand_in::view(ui)),
        Screen::Transfer => ("transfer", transfer::view(ui)),
    };
    // Keyed, so that no screen inherits another's elements, scrolling or focus.
    html! { <key={key}>{ screen }</> }
}
