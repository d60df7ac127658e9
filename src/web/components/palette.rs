//! The flowers to choose from. While a place's marks are open, they cross out instead.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::text;
use super::tag::Tag;
use crate::engine::Kind;
use crate::game::event::Event;
use crate::game::marks::Mark;
use crate::game::row::Edit;
use crate::game::text::{Language, flowers, help, play};
use crate::game::turn::Turn;
use crate::game::tutorial::{Target, Tutorial};
use crate::web::ui::Ui;

pub fn view(ui: &Ui, turn: &Turn) -> Html {
    let hand = (turn.pointed_at() == Some(Target::AnyFlower)).then(|| art::drawing("hand", "hand"));
    let mut parts = Vec::from_iter(hand);
    parts.extend(turn.puzzle.board().kinds().map(|kind| flower(ui, turn, kind)));
    Tag::div(if turn.marks.crossing.is_some() { "palette crossing" } else { "palette" })
        .named(ui.say(&play::FLOWERS))
        .holding(parts)
}

fn flower(ui: &Ui, turn: &Turn, kind: Kind) -> Html {
    let language = ui.language();
    if let Some(place) = turn.marks.crossing {
        let label =
            Some(help::CROSS.fill(language, [&flowers::the(language, kind), &kind.digit()]).into());
        let pressed = Some(!turn.marks.left.has(place, kind));
        let button = Button { label, pressed, drags: None, ..pick(language, kind, false) };
        return button.sending(ui, Event::Mark(Mark::Toggle(kind)));
    }
    let is_used = !turn.puzzle.board().repeats() && turn.row.places().contains(&Some(kind));
    let mut button = pick(language, kind, is_used);
    if turn.tutorial == Some(Tutorial::Answer) && !turn.puzzle.answer().contains(&kind) {
        button.class = "button pick ruled-out";
    }
    button.pointed_at = turn.pointed_at() == Some(Target::Flower(kind));
    button.sending(ui, Event::Edit(Edit::Append(kind)))
}

pub fn pick(language: Language, kind: Kind, is_used: bool) -> Button {
    Button {
        class: if is_used { "button pick used" } else { "button pick" },
        test_id: Some(format!("flower-{kind}").into()),
        label: Some(format!("{}, {}", flowers::name(language, kind), kind.digit()).into()),
        drags: Some(kind.to_string().into()),
        face: vec![art::flower(kind), text("digit", kind.digit().to_string())],
        ..Button::default()
    }
}
