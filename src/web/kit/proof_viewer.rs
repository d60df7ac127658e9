//! A puzzle whose proof is revealed a step at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Sheet;
use super::state::use_changing;
use crate::engine::{Code, Puzzle};
use crate::game::reveal::Reveal;
use crate::text::{Language, help};
use crate::web::widgets::{Button, ClueList, Deduced, Key, ProofRows, ProofWords, sends};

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
    let (reveal, turn) = use_changing(|| Reveal::new(puzzle.clone(), given), Reveal::turn);
    // Not disabled at either end, which would drop the focus and with it the arrow keys.
    let button = |class, word, by: isize| {
        let class = if reveal.can_turn(by) { class } else { "idle" };
        html! { <Button {class} word={language.say(word)} on_press={sends(&turn, by)} /> }
    };
    let onkeydown = {
        let turn = turn.clone();
        move |key: KeyboardEvent| {
            let by = match key.key().as_str() {
                "ArrowLeft" | "PageUp" => -1,
                "ArrowRight" | "PageDown" => 1,
                _ => return,
            };
            key.prevent_default();
            turn.emit(by);
        }
    };
    let board = puzzle.board();
    html! {
        <div class="viewer" {onkeydown} tabindex="-1">
            <Sheet {board}>
                if let Some(review) = reveal.review.clone() {
                    <ProofRows {language} {review} />
                } else {
                    <ClueList {language} clues={puzzle.clues().to_vec()} rule={board.rule()} />
                    <Deduced {language} {board} />
                }
            </Sheet>
            <div class="stack">
                <div aria-live="polite">
                    if let Some(review) = reveal.review.clone() {
                        <ProofWords {language} {review} />
                    } else {
                        <Key {language} {board} />
                    }
                </div>
                <div class="controls">
                    { button("", help::STEP_BACK, -1) }
                    { button("main", help::STEP_ON, 1) }
                </div>
            </div>
        </div>
    }
}
