//! The buttons under the flowers. Next stands where OK stood, so that a double press on it cannot
//! skip the following puzzle.

use yew::prelude::*;

use super::button::Button;
use super::markup::{group, text};
use super::{art, proof};
use crate::game::event::{Event, Notice};
use crate::game::text::{help, play};
use crate::game::turn::Turn;
use crate::game::tutorial::Target;
use crate::web::ui::Ui;

pub fn view(ui: &Ui, turn: &Turn) -> Html {
    group(
        "actions",
        if turn.answer.is_some() { after_answer(ui, turn) } else { before_answer(ui, turn) },
    )
}

fn before_answer(ui: &Ui, turn: &Turn) -> Vec<Html> {
    let mut buttons = vec![
        Button::round(ui.language(), "skip", &play::SKIP).test_id("skip").sending(ui, Event::Skip),
    ];
    buttons.extend((!ui.game.settings.no_hints).then(|| hint(ui, turn)));
    if turn.tutorial.is_some() {
        let stop =
            Button::round(ui.language(), "no-point", &help::STOP_SHOWING).test_id("stop-tutorial");
        buttons.push(stop.sending(ui, Event::Tutorial(false)));
    }
    let class = match (ui.game.notice, turn.row.code()) {
        (Some(Notice::RowFull), _) => "button go wanted",
        (_, Some(_)) => "button go",
        (_, None) => "button go waiting",
    };
    let ok = Button::worded(ui.language(), class, "ok", &play::OK).test_id("ok");
    buttons.push(
        Button { pointed_at: turn.pointed_at() == Some(Target::Ok), ..ok }
            .sending(ui, Event::Submit),
    );
    buttons
}

fn hint(ui: &Ui, turn: &Turn) -> Html {
    let costs = turn.next_hint_costs();
    let mut button =
        Button::round(ui.language(), "hint", if costs { &help::HINT } else { &help::HINT_MORE });
    // The style sheet writes the price, which keeps it out of the button's name.
    button.class = if costs { "button round priced" } else { "button round sunny" };
    button.face.extend((!costs).then(|| art::icon("on")));
    button.test_id("hint").sending(ui, Event::Hint)
}

fn after_answer(ui: &Ui, turn: &Turn) -> Vec<Html> {
    let mut buttons = if ui.game.review.is_some() {
        proof::buttons(ui)
    } else {
        let mut why = Button::round(ui.language(), "hint", &help::SHOW_WHY).test_id("why");
        why.class = "button";
        why.face.push(text("word", ui.say(&help::WHY)));
        vec![why.sending(ui, Event::Why(1))]
    };
    let next = Button::worded(ui.language(), "button go", "next", &play::NEXT).test_id("next");
    let pointed_at = turn.tutorial.is_some() && ui.game.review.is_none();
    buttons.push(Button { pointed_at, ..next }.sending(ui, Event::Next));
    buttons
}
