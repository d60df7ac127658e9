//! "Show me why": one page of a proof, in pictures and in words.

use yew::prelude::*;

use super::button::Button;
use super::markup::{figure, group};
use super::{answer_row, art, clues, guide, marks};
use crate::engine::grid::Grid;
use crate::game::event::Event;
use crate::game::review::{Page, Review};
use crate::game::spotlight::Spotlight;
use crate::game::text::{help, play};
use crate::web::ui::Ui;

/// What goes on the board.
pub fn rows(ui: &Ui, review: &Review) -> Vec<Html> {
    let (puzzle, light) = (&review.answer.puzzle, Spotlight::of_review(review));
    let left = light.left.or(light.compared.map(Grid::of_code)).unwrap_or_default();
    let mut slots = vec![group("number", Vec::new())];
    slots.extend((0..puzzle.board().places()).map(|place| {
        let kind = left.settled().at(place).kinds().next();
        let face = answer_row::supposed(&light, place).or(kind.map(art::flower)).into_iter();
        figure("slot", play::place(ui.language(), place, kind), face.collect())
    }));
    slots.extend(matches!(review.page(), Page::Answer).then(|| art::drawing("tick", "dot-green")));
    let mut rows = vec![clues::view(ui, puzzle, &light), group("row answer", slots)];
    rows.extend(light.compared.is_none().then(|| marks::shown(ui, puzzle.board(), left, &light)));
    rows
}

pub fn words(ui: &Ui, review: &Review) -> Html {
    let (language, count) = (ui.language(), review.page_count());
    let label = help::STEP_OF.fill(language, [&(review.position + 1), &count]);
    let progress = html! { <progress aria-label={label} value={(review.position + 1).to_string()} max={count.to_string()} /> };
    group(
        "proof",
        vec![art::drawing("bee", "bee"), guide::speech(help::review(language, review)), progress],
    )
}

pub fn buttons(ui: &Ui) -> Vec<Html> {
    vec![
        Button::round(ui, "back", &help::STEP_BACK).test_id("why-back").sending(ui, Event::Why(-1)),
        Button { class: "button sunny", ..Button::round(ui, "on", &help::STEP_ON) }
            .test_id("why-on")
            .sending(ui, Event::Why(1)),
    ]
}
