//! What the player presses: flowers, or the numbers of dots, and their keys.

use web_sys::Element;
use yew::prelude::*;

use super::Table;
use crate::engine::{Kind, Rule};
use crate::game::classic::{Action, Screen};
use crate::game::row::Edit;
use crate::game::text::{Message, classic as words, play};
use crate::web::browser::focus;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, text};
use crate::web::components::tag::Tag;
use crate::web::components::{art, keyboard, palette};

pub(super) fn flowers(table: &Table) -> Html {
    let language = table.language;
    let state = &table.state;
    let board = table.state.contest.setup.board;
    let pick = |kind: Kind| {
        let is_used = !board.repeats() && state.pending.row.places().contains(&Some(kind));
        palette::pick(language, kind, is_used)
            .calling(table.on_press(Action::Edit(Edit::Append(kind))))
    };
    Tag::div("palette")
        .named(language.say(&play::FLOWERS))
        .holding(board.kinds().map(pick).collect())
}

pub(super) fn counts(table: &Table) -> Html {
    let language = table.language;
    let state = &table.state;
    let setup = &table.state.contest.setup;
    let board = setup.board;
    let pictures = if setup.pegs { art::PEGS } else { art::DOTS };
    let line = |colour: usize, name: &Message, chosen: u8| {
        let count = |count: u8| {
            let choose = [Action::SetGreens, Action::SetOranges][colour](count);
            let test_id = Some(format!("{}-{count}", ["green", "orange"][colour]).into());
            Button {
                class: "button choice",
                test_id,
                pressed: Some(count == chosen),
                face: vec![text("", count.to_string())],
                ..Button::default()
            }
            .calling(table.on_press(choose))
        };
        let buttons = [art::drawing("dot", pictures[colour])]
            .into_iter()
            .chain((0..=board.places() as u8).map(count));
        Tag::div("count-line").named(language.say(name)).holding(buttons.collect())
    };
    let mut lines = vec![line(0, &words::RIGHT_PLACE, state.pending.dots.green)];
    lines.extend(
        (board.rule() != Rule::Exact)
            .then(|| line(1, &words::OTHER_PLACE, state.pending.dots.orange)),
    );
    group("palette counts card", lines)
}

/// As in the deductive game.
pub(super) fn keys(table: &Table) -> Callback<KeyboardEvent> {
    let Table { state, send, .. } = table.clone();
    Callback::from(move |key: KeyboardEvent| {
        let target: Element = key.target_unchecked_into();
        let is = |selector| target.matches(selector).unwrap_or(false);
        if key.ctrl_key() || key.alt_key() || key.meta_key() {
            return;
        }
        let action = match (key.key().as_str(), keyboard::edit_at(&key.key(), &target)) {
            ("Escape", _) if !is("select, input") => Action::Dismiss,
            _ if state.screen != Screen::Play => return,
            ("Enter", _) if key.repeat() || is("button:not(.slot), a, summary") => return,
            ("ArrowUp" | "ArrowDown", _) if is("[tabindex='0']") => return,
            ("Enter", _) => Action::Confirm,
            ("h" | "H", _) if state.has_coach() => Action::ToggleCoach,
            (_, Some(edit)) if state.takes_flowers() => Action::Edit(edit),
            (digit, _) => match digit.parse() {
                Ok(count) if state.takes_dots() => Action::TypeCount(count),
                _ => return,
            },
        };
        if matches!(action, Action::Edit(_) | Action::TypeCount(_)) {
            focus::to_mark(&target);
        }
        key.prevent_default();
        send.emit(action);
    })
}
