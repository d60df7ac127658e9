//! Hands a key to a game's rules, and keeps it from the browser if they have a use for it.

use web_sys::Element;
use yew::prelude::*;

use super::focus;
use crate::game::keys::{Focus, KeyPress};

/// What the key does, by `meaning`. Only an edit repeats while its key is held.
pub fn take<Action>(
    event: &KeyboardEvent,
    meaning: impl FnOnce(&KeyPress) -> Option<Action>,
    is_edit: impl FnOnce(&Action) -> bool,
) -> Option<Action> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let target: Element = event.target_unchecked_into();
    let press = press_of(event);
    if press.is_held_on_a_button() {
        event.prevent_default();
    }
    let action = meaning(&press)?;
    event.prevent_default();
    event.stop_propagation();
    if is_edit(&action) {
        // Off any button, so that Enter then means OK.
        focus::to_mark(&target);
    } else if press.is_held {
        return None;
    }
    Some(action)
}

pub fn press_of(event: &KeyboardEvent) -> KeyPress {
    let target: Element = event.target_unchecked_into();
    KeyPress {
        key: event.key(),
        code: event.code(),
        is_held: event.repeat(),
        focus: focus_on(&target),
        right_to_left: target.matches("[dir=rtl], [dir=rtl] *").unwrap_or(false),
    }
}

fn focus_on(target: &Element) -> Focus {
    let is = |selector| target.matches(selector).unwrap_or(false);
    match target.get_attribute("data-drags").and_then(|place| place.parse().ok()) {
        Some(place) => Focus::Place(place),
        None if is("button, a, summary") => Focus::Button,
        None if is("input, select") => Focus::Field,
        None if is("[tabindex='0']") => Focus::Scroller,
        None => Focus::Other,
    }
}
