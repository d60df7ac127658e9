//! A puzzle whose proof is revealed a step at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::form::styled_button;
use super::use_model;
use crate::engine::grid::Grid;
use crate::engine::{Board, Code, Puzzle};
use crate::game::review::Review;
use crate::game::spotlight::Spotlight;
use crate::game::text::{Language, help};
use crate::web::components::markup::group;
use crate::web::components::{clues, key, proof};

#[derive(PartialEq, Properties)]
pub struct ProofViewerProps {
    pub language: Language,
    pub puzzle: Rc<Puzzle>,
    /// A wrong answer, which is first set beside the clues.
    #[prop_or_default]
    pub given: Option<Code>,
}

/// Give it a key, so that another puzzle starts afresh.
#[component]
pub fn ProofViewer(&ProofViewerProps { language, ref puzzle, given }: &ProofViewerProps) -> Html {
    let review = use_model(|| given.map(|_| Review::of(puzzle.clone(), given)));
    let can_turn = |review: &Option<Review>, by: isize| match review {
        Some(open) => by < 0 || open.position + 1 < open.page_count(),
        None => by > 0,
    };
    let turn = review.on({
        let puzzle = puzzle.clone();
        move |review, by: isize| {
            if can_turn(review, by) {
                let first = || Some(Review::of(puzzle.clone(), given));
                *review = review.take().map_or_else(first, |open| open.turned(by));
            }
        }
    });
    // Not disabled at either end, which would drop the focus and with it the arrow keys.
    let button = |class, word, by: isize| {
        let class = if can_turn(&review, by) { class } else { "idle" };
        styled_button(class, language.say(word), Some(turn.reform(move |_| by)))
    };
    let buttons = vec![button("", &help::STEP_BACK, -1), button("main", &help::STEP_ON, 1)];
    let onkeydown = move |key: KeyboardEvent| {
        let by = match key.key().as_str() {
            "ArrowLeft" | "PageUp" => -1,
            "ArrowRight" | "PageDown" => 1,
            _ => return,
        };
        key.prevent_default();
        turn.emit(by);
    };
    let (board, plain) = (puzzle.board(), Spotlight::default());
    let (rows, words) = match &*review {
        Some(review) => (proof::rows(language, review), proof::words(language, review)),
        None => {
            let mut rows = vec![clues::view(language, puzzle, &plain)];
            rows.extend(proof::deduced(language, board, Grid::of_board(board), &plain, false));
            (rows, key::view(language, board))
        }
    };
    html! {
        <div class="viewer" {onkeydown} tabindex="-1">
            { sheet(board, rows) }
            <div class="stack"><div aria-live="polite">{ words }</div>{ group("controls", buttons) }</div>
        </div>
    }
}

/// Rows of flowers, laid out as in the game.
pub fn sheet(board: Board, rows: Vec<Html>) -> Html {
    html! {
        <div class="sheet" data-places={board.places().to_string()} data-kinds={board.kind_count().to_string()}>
            { group("board", rows) }
        </div>
    }
}
