//! A line above the game when saving has gone wrong.

use yew::prelude::*;

use super::markup::{alert, paragraph};
use crate::game::save::Unreadable;
use crate::game::text::players;
use crate::web::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let (test_id, message) = match ui.game.set_aside {
        Some(Unreadable::Newer) => ("error", &players::SAVE_NEWER),
        Some(_) => ("error", &players::SAVE_DAMAGED),
        None if ui.game.storage_failed => ("not-saved", &players::NOT_SAVED),
        None => return Html::default(),
    };
    note(test_id, ui.say(message))
}

pub fn note(test_id: &'static str, words: &'static str) -> Html {
    alert(Some(test_id), paragraph("storage-note", words))
}
