//! The places that the player fills.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::group;
use crate::game::answer::Outcome;
use crate::game::event::{Event, Notice};
use crate::game::row::Edit;
use crate::game::text::play;
use crate::game::turn::Turn;
use crate::web::ui::Ui;

pub fn view(ui: &Ui, turn: &Turn) -> Html {
    let slots = (0..turn.row.places().len()).map(|place| slot(ui, turn, place));
    let outcome = turn.answer.as_ref().map(|answer| answer.outcome);
    let mark = match outcome {
        Some(Outcome::Right) => vec![art::drawing("verdict", "dot-green")],
        _ => Vec::new(),
    };
    html! {
        <div class="row answer" role="group" aria-label={ui.say(&play::YOUR_ANSWER)}
            data-outcome={outcome.map(Outcome::name)}>
            { group("number", Vec::new()) }
            { slots.collect::<Vec<_>>() }
            { group("answer-mark", mark) }
        </div>
    }
}

fn slot(ui: &Ui, turn: &Turn, place: usize) -> Html {
    let kind = turn.row.places()[place];
    let class = if kind.is_none() && ui.game.notice() == Some(Notice::Unfinished) {
        "slot wanted"
    } else if turn.answer.is_none() && turn.row.cursor() == Some(place) {
        "slot cursor"
    } else {
        "slot"
    };
    Button {
        class,
        test_id: Some(format!("slot-{}", place + 1).into()),
        label: Some(play::place(ui.language(), place, kind).into()),
        drags: Some(place.to_string().into()),
        face: kind.map(art::flower).into_iter().collect(),
        ..Button::default()
    }
    .sending(ui, Event::Edit(Edit::Empty(place)))
}
