//! The buttons under the flowers.

use yew::prelude::*;

use super::table::Table;
use crate::game::classic::{Action, Phase};
use crate::text::{classic, pages, play};
use crate::web::widgets::{Button, sends};

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub table: Table,
    pub takes_ok: bool,
}

#[component]
pub fn Actions(ActionsProps { table, takes_ok }: &ActionsProps) -> Html {
    let Table { language, sitting, send } = table;
    let pending = &sitting.pending;
    let switch = |icon: &'static str, label, test_id: &'static str, pressed: bool, action| {
        let (label, on_press) = (language.say(label), sends(send, action));
        html! { <Button class="button round" {icon} {label} {test_id} {pressed} {on_press} /> }
    };
    let first = match (sitting.phase, sitting.is_told()) {
        _ if pending.correcting.is_some() => {
            table.round_button("close", pages::CANCEL, "cancel", Action::Cancel)
        }
        (Phase::Guessing, false) => {
            switch("skip", classic::GIVE_UP, "give-up", pending.giving_up, Action::ToggleGivingUp)
        }
        (Phase::Marking(_), true) => {
            let is_on = pending.replacing_guess;
            switch("pencil", classic::OTHER_GUESS, "other-guess", is_on, Action::ToggleOtherGuess)
        }
        (Phase::Marking(_), false) => {
            switch("wonder", classic::PEEK, "peek", pending.peeking, Action::TogglePeek)
        }
        _ => Html::default(),
    };
    let is_waiting = sitting.takes_flowers() && pending.row.code().is_none();
    let (icon, word) =
        if sitting.offers_next_game() { ("next", classic::NEXT_GAME) } else { ("ok", play::OK) };
    html! {
        <div class="actions">
            { first }
            if sitting.has_coach() && pending.correcting.is_none() {
                { switch("hint", classic::COACH, "hint", sitting.coaching, Action::ToggleCoach) }
            }
            <Button
                class={if is_waiting { "button go waiting" } else { "button go" }}
                {icon}
                word={language.say(word)}
                test_id={icon}
                disabled={!takes_ok}
                on_press={sends(send, Action::Confirm)}
            />
        </div>
    }
}
