//! The places that the player fills.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::group;
use super::tag::Tag;
use crate::game::answer::Outcome;
use crate::game::event::{Event, Notice};
use crate::game::row::{Edit, Row};
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, play};
use crate::game::turn::Turn;
use crate::game::tutorial::Target;
use crate::web::ui::Ui;

pub fn view(ui: &Ui, turn: &Turn, light: &Spotlight) -> Html {
    let slots = (0..turn.row.places().len()).map(|place| turns_slot(ui, turn, place, light));
    let outcome = turn.answer.as_ref().map(|answer| answer.outcome);
    let mut cells = vec![group("number", Vec::new())];
    cells.extend(slots);
    cells.push(if outcome == Some(Outcome::Right) {
        art::drawing("tick", "dot-green")
    } else {
        Html::default()
    });
    Tag::div("row answer")
        .named(ui.say(&play::YOUR_ANSWER))
        .maybe("data-outcome", outcome.map(|outcome| outcome.name().into()))
        .holding(cells)
}

fn turns_slot(ui: &Ui, turn: &Turn, place: usize, light: &Spotlight) -> Html {
    let mut button = slot(
        ui.language(),
        &turn.row,
        place,
        ui.game.notice == Some(Notice::Unfinished),
        turn.answer.is_none(),
    );
    button.pointed_at = turn.pointed_at() == Some(Target::Place(place));
    button.face.extend(supposed(light, place));
    button.sending(ui, Event::Edit(Edit::Empty(place)))
}

/// If it `is_wanted`, an empty place is pointed out.
pub fn slot(language: Language, row: &Row, place: usize, is_wanted: bool, is_open: bool) -> Button {
    let kind = row.places()[place];
    let class = if kind.is_none() && is_wanted {
        "slot wanted"
    } else if is_open && row.cursor() == Some(place) {
        "slot cursor"
    } else {
        "slot"
    };
    Button {
        class,
        test_id: Some(format!("slot-{}", place + 1).into()),
        label: Some(play::place(language, place, kind).into()),
        drags: Some(place.to_string().into()),
        face: kind.map(art::flower).into_iter().collect(),
        ..Button::default()
    }
}

/// The flower that a supposition puts in this place, in a thought bubble.
pub fn supposed(light: &Spotlight, place: usize) -> Option<Html> {
    let kind =
        light.left.filter(|_| !light.supposed.is_empty())?.settled().at(place).kinds().next()?;
    let question = light.supposed.has(place, kind).then(|| art::icon("wonder"));
    Some(group("supposed", [art::flower(kind)].into_iter().chain(question).collect()))
}
