//! The buttons under the flowers.

use yew::prelude::*;

use super::Table;
use crate::game::classic::{Action, Phase};
use crate::game::text::{classic as words, pages, play};
use crate::web::browser::page;
use crate::web::components::button::Button;
use crate::web::components::markup::group;

pub(super) fn view(table: &Table) -> Html {
    let state = &table.state;
    let pending = &state.pending;
    let switch = |icon, label, test_id, is_on: bool, action| {
        Button { pressed: Some(is_on), ..Button::round(table.language, icon, label) }
            .test_id(test_id)
            .calling(table.on_press(action))
    };
    let mut buttons = Vec::from_iter(match state.phase {
        _ if pending.correcting.is_some() => {
            Some(table.round("close", &pages::CANCEL, "cancel", Action::Cancel))
        }
        Phase::Guessing if !state.is_told() => Some(switch(
            "skip",
            &words::GIVE_UP,
            "give-up",
            pending.giving_up,
            Action::ToggleGivingUp,
        )),
        Phase::Marking(_) if state.is_told() => {
            let is_on = pending.replacing_guess;
            Some(switch(
                "pencil",
                &words::OTHER_GUESS,
                "other-guess",
                is_on,
                Action::ToggleOtherGuess,
            ))
        }
        Phase::Marking(_) => {
            Some(switch("wonder", &words::PEEK, "peek", pending.peeking, Action::TogglePeek))
        }
        _ => None,
    });
    if state.has_coach() && pending.correcting.is_none() {
        buttons.push(switch("hint", &words::COACH, "hint", state.coaching, Action::ToggleCoach));
    }
    buttons.push(confirm(table));
    group("actions", buttons)
}

fn confirm(table: &Table) -> Html {
    let state = &table.state;
    let is_next = matches!(state.phase, Phase::Over { .. }) && state.pending.correcting.is_none();
    let is_waiting = state.takes_flowers() && state.pending.row.code().is_none();
    let is_open = (is_next || state.takes_flowers() || state.takes_dots())
        && !state.is_guarded(page::now().clock_ms);
    let class = if is_waiting { "button go waiting" } else { "button go" };
    let (icon, word) = if is_next { ("next", &words::NEXT_GAME) } else { ("ok", &play::OK) };
    Button::worded(table.language, class, icon, word)
        .test_id(icon)
        .calling(table.on_press(Action::Confirm).filter(|_| is_open))
}
