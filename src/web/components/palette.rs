//! The flowers to choose from.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::text;
use crate::engine::{Board, Kind};
use crate::game::event::Event;
use crate::game::row::Edit;
use crate::game::text::{flowers, play};
use crate::web::ui::Ui;

pub fn view(ui: &Ui, board: Board) -> Html {
    html! {
        <div class="palette" role="group" aria-label={ui.say(&play::FLOWERS)}>
            { board.kinds().map(|kind| flower(ui, kind)).collect::<Vec<_>>() }
        </div>
    }
}

fn flower(ui: &Ui, kind: Kind) -> Html {
    let digit = (kind.index() + 1) % 10;
    Button {
        class: "button pick",
        test_id: Some(format!("flower-{kind}").into()),
        label: Some(format!("{}, {digit}", flowers::name(ui.language(), kind)).into()),
        drags: Some(kind.to_string().into()),
        face: vec![art::flower(kind), text("digit", digit.to_string())],
        ..Button::default()
    }
    .sending(ui, Event::Edit(Edit::Append(kind)))
}
