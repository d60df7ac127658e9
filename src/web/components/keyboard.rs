//! The keys of a puzzle. They are heard only while the focus is inside the game.

use web_sys::Element;
use yew::prelude::*;

use crate::engine::Kind;
use crate::game::event::Event;
use crate::game::row::Edit;
use crate::game::turn::Attention;
use crate::game::{Game, Screen};
use crate::web::browser::focus;
use crate::web::ui::Ui;

pub fn listener(ui: &Ui) -> Callback<KeyboardEvent> {
    let ui = ui.clone();
    Callback::from(move |key: KeyboardEvent| {
        if key.ctrl_key() || key.alt_key() || key.meta_key() {
            return;
        }
        let target: Element = key.target_unchecked_into();
        let Some(event) = event_for(&ui.game, &key.key(), &target) else { return };
        key.prevent_default();
        if matches!(event, Event::Edit(_)) {
            // Off any button, so that Enter then means OK.
            focus::to_mark(&target);
        } else if key.repeat() {
            return;
        }
        ui.send.emit(event);
    })
}

fn event_for(game: &Game, key: &str, target: &Element) -> Option<Event> {
    let is = |selector| target.matches(selector).unwrap_or(false);
    // Enter on a button presses it, except on a place, which the space bar empties.
    let confirms = key == "Enter" && !is("button:not(.slot)");
    let turn = &game.round()?.turn;
    match game.screen() {
        Screen::Play if game.attention() != Attention::Watching => {
            (confirms || key == "p").then_some(Event::Resume)
        }
        Screen::Play if turn.answer.is_some() => confirms.then_some(Event::Next),
        Screen::Play => match key {
            _ if confirms => Some(Event::Submit),
            "?" => Some(Event::Skip),
            "p" => Some(Event::Pause),
            "ArrowUp" | "ArrowDown" if is(".clues") => None,
            _ => edit_for(key).map(Event::Edit),
        },
        Screen::Summary => confirms.then_some(Event::Start),
        Screen::Home | Screen::Options => None,
    }
}

fn edit_for(key: &str) -> Option<Edit> {
    Some(match key {
        "ArrowLeft" => Edit::Left,
        "ArrowRight" => Edit::Right,
        "ArrowUp" => Edit::NextKind,
        "ArrowDown" => Edit::PreviousKind,
        "Backspace" => Edit::Backspace,
        "Delete" => Edit::Delete,
        _ => Edit::Type(Kind::new("1234567890".find(key).filter(|_| key.len() == 1)?)?),
    })
}
