//! The layout of a screen with a board, which depends on the board's size.

use yew::prelude::*;

use super::tag::Tag;
use crate::engine::Problem;

/// A change of `beat` plays an animation again.
pub fn view(problem: &Problem, answered: bool, beat: u32, parts: Vec<Html>) -> Html {
    let board = problem.board();
    Tag::div("screen play")
        .with("data-places", board.places().to_string())
        .with("data-kinds", board.kind_count().to_string())
        .flag("data-crowded", board.kind_count() > 5 || problem.clues().len() > 6)
        .flag("data-answered", answered)
        .with("data-beat", (beat % 2).to_string())
        .holding(parts)
}
