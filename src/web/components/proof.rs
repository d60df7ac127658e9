//! "Show me why": one page of a proof, in pictures and in words.

use yew::prelude::*;

use super::button::Button;
use super::markup::{figure, group};
use super::tag::Tag;
use super::{answer_row, art, clues, guide, marks};
use crate::engine::Board;
use crate::engine::grid::Grid;
use crate::game::event::Event;
use crate::game::review::{Page, Review};
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, help, play};
use crate::web::ui::Ui;

/// What goes on the board.
pub fn rows(language: Language, review: &Review) -> Vec<Html> {
    let puzzle = &review.answer.puzzle;
    let light = Spotlight::of_review(review);
    let left = light.left.or(light.compared.map(Grid::of_code)).unwrap_or_default();
    let mut rows = vec![clues::view(language, puzzle, &light)];
    rows.extend(deduced(
        language,
        puzzle.board(),
        left,
        &light,
        matches!(review.page(), Page::Answer),
    ));
    rows
}

/// The places that are settled, and under them what is `left`.
pub fn deduced(
    language: Language,
    board: Board,
    left: Grid,
    light: &Spotlight,
    is_answer: bool,
) -> Vec<Html> {
    let mut slots = vec![group("number", Vec::new())];
    slots.extend((0..board.places()).map(|place| {
        let kind = left.settled().at(place).kinds().next();
        let face = answer_row::supposed(light, place).or(kind.map(art::flower)).into_iter();
        figure("slot", play::place(language, place, kind), face.collect())
    }));
    slots.extend(is_answer.then(|| art::drawing("tick", "dot-green")));
    let mut rows = vec![group("row answer", slots)];
    rows.extend(light.compared.is_none().then(|| marks::shown(language, board, left, light)));
    rows
}

pub fn words(language: Language, review: &Review) -> Html {
    let count = review.page_count();
    let label = help::STEP_OF.fill(language, [&(review.position + 1), &count]);
    let progress = Tag::new("progress", "")
        .with("aria-label", label)
        .with("max", count.to_string())
        .with("value", (review.position + 1).to_string())
        .holding(Vec::new());
    group(
        "proof",
        vec![art::drawing("bee", "bee"), guide::speech(help::review(language, review)), progress],
    )
}

pub fn buttons(ui: &Ui) -> Vec<Html> {
    vec![
        Button::round(ui.language(), "back", &help::STEP_BACK)
            .test_id("why-back")
            .sending(ui, Event::Why(-1)),
        Button { class: "button sunny", ..Button::round(ui.language(), "on", &help::STEP_ON) }
            .test_id("why-on")
            .sending(ui, Event::Why(1)),
    ]
}
