//! The keys of a puzzle. They are heard only while the focus is inside the game.

use web_sys::Element;
use yew::prelude::*;

use crate::engine::Kind;
use crate::game::event::Event;
use crate::game::marks::Mark;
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
        key.stop_propagation();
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
    if matches!(game.screen, Screen::Past(_)) {
        return match key {
            "ArrowLeft" => Some(Event::Why(-1)),
            "ArrowRight" => Some(Event::Why(1)),
            _ => None,
        };
    }
    let turn = &game.round.as_ref()?.turn;
    Some(match (game.screen, key) {
        (Screen::Summary, _) if confirms => Event::Start,
        (Screen::Play, "p" | "P" | "Escape") if game.attention() != Attention::Watching => {
            Event::Resume
        }
        (Screen::Play, "p" | "P") => Event::Pause,
        (Screen::Play, "ArrowUp" | "ArrowDown") if is("[tabindex='0']") => return None,
        (Screen::Play, _) if turn.answer.is_some() => match key {
            _ if confirms => Event::Next,
            "ArrowRight" => Event::Why(1),
            "ArrowLeft" => Event::Why(-1),
            _ => return None,
        },
        (Screen::Play, _) if confirms => Event::Submit,
        (Screen::Play, "?") => Event::Skip,
        (Screen::Play, "h" | "H") => Event::Hint,
        (Screen::Play, "Escape") => Event::CloseGuide,
        (Screen::Play, "x" | "X") => {
            let place = turn.marks.crossing.or(place_of(target)).or(turn.row.cursor());
            Event::Mark(Mark::Open(place.unwrap_or(0)))
        }
        (Screen::Play, _) if turn.marks.crossing.is_some() => Event::Edit(edit_for(key)?),
        (Screen::Play, _) => Event::Edit(edit_at(key, target)?),
        _ => return None,
    })
}

fn place_of(slot: &Element) -> Option<usize> {
    slot.get_attribute("data-drags")?.parse().ok()
}

/// On a place that has the focus, the key works on that place.
pub fn edit_at(key: &str, target: &Element) -> Option<Edit> {
    Some(match (edit_for(key)?, place_of(target)) {
        (Edit::Type(kind), Some(place)) => Edit::Put(place, kind),
        (Edit::Backspace | Edit::Delete, Some(place)) => Edit::Empty(place),
        (edit, _) => edit,
    })
}

fn edit_for(key: &str) -> Option<Edit> {
    Some(match key {
        "ArrowLeft" => Edit::Left,
        "ArrowRight" => Edit::Right,
        "ArrowUp" => Edit::NextKind,
        "ArrowDown" => Edit::PreviousKind,
        "Backspace" => Edit::Backspace,
        "Delete" => Edit::Delete,
        _ => Edit::Type(Kind::new(
            b"1234567890".iter().position(|&digit| key.as_bytes() == [digit])?,
        )?),
    })
}
