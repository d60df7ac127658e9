//! A puzzle from the log, with its proof.

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::game::text::{menus, play};
use crate::web::components::button::Button;
use crate::web::components::markup::{group, title};
use crate::web::components::{play_frame, proof};
use crate::web::ui::Ui;

pub fn view(ui: &Ui, page: usize) -> Html {
    let Some(review) = &ui.game.review else { return Html::default() };
    let back = Button::worded(ui.language(), "button", "back", &menus::BACK).test_id("back");
    let heading = title(ui.say(play::verdict(review.answer.outcome)));
    let parts = vec![
        group("bar", vec![back.sending(ui, Event::Go(Screen::Progress(page))), heading]),
        group("board card", proof::rows(ui.language(), review)),
        group("result card", vec![proof::words(ui.language(), review)]),
        group("actions", proof::buttons(ui)),
    ];
    play_frame::view(&review.answer.puzzle, true, 0, parts)
}
