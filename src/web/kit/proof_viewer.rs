//! A puzzle whose proof is revealed a step at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::form::styled_button;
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
    let first = || Review::of(puzzle.clone(), given);
    let review = use_state(|| given.map(|_| first()));
    let turn = |by: isize| {
        let (review, puzzle) = (review.clone(), puzzle.clone());
        let possible =
            review.as_ref().map_or(by > 0, |open| by < 0 || open.position + 1 < open.page_count());
        possible.then(|| {
            Callback::from(move |()| {
                review.set((*review).clone().map_or_else(
                    || Some(Review::of(puzzle.clone(), given)),
                    |open| open.turned(by),
                ));
            })
        })
    };
    let (back, on) = (turn(-1), turn(1));
    // Not disabled at either end, which would drop the focus and with it the arrow keys.
    let press = |turn: &Option<Callback<()>>| Some(turn.clone().unwrap_or_default().reform(drop));
    let buttons = vec![
        styled_button(
            if back.is_some() { "" } else { "idle" },
            language.say(&help::STEP_BACK),
            press(&back),
        ),
        styled_button(
            if on.is_some() { "main" } else { "idle" },
            language.say(&help::STEP_ON),
            press(&on),
        ),
    ];
    let onkeydown = move |key: KeyboardEvent| {
        let turn = match key.key().as_str() {
            "ArrowLeft" | "PageUp" => &back,
            "ArrowRight" | "PageDown" => &on,
            _ => return,
        };
        key.prevent_default();
        turn.iter().for_each(|turn| turn.emit(()));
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
