//! A puzzle whose proof is revealed a step at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::jobs::{Work, use_sliced};
use super::layout::Sheet;
use crate::engine::{Code, Puzzle};
use crate::game::answer::Answer;
use crate::game::reveal::Reveal;
use crate::game::review::Review;
use crate::game::telling;
use crate::text::{Language, help};
use crate::web::browser::keyboard;
use crate::web::widgets::{Button, ClueList, Deduced, Key, ProofRows, ProofWords, sends};

#[derive(PartialEq, Properties)]
pub struct ProofViewerProps {
    pub language: Language,
    pub puzzle: Rc<Puzzle>,
    /// A wrong answer, which is first set beside the clues.
    #[prop_or_default]
    pub given: Option<Code>,
    /// A key has gone past the last step, or with -1 back past the first.
    #[prop_or_default]
    pub on_leave: Option<Callback<isize>>,
}

#[hook]
pub fn use_proof(answer: Option<Answer>) -> Work<Review> {
    use_sliced(answer, |answer, done| Box::pin(async move { telling::review(answer, &done).await }))
}

/// Give it a key, so that another puzzle starts afresh.
#[component]
pub fn ProofViewer(props: &ProofViewerProps) -> Html {
    let &ProofViewerProps { language, ref puzzle, given, .. } = props;
    let proving = use_proof(Some(Answer::unscored(puzzle.clone(), given)));
    let (reveal, proof) = (use_state(|| Reveal::new(given.is_some())), proving.output());
    let review = proof.as_ref().and_then(|proof| reveal.of(proof));
    let turned = {
        let reveal = *reveal;
        move |by| reveal.turned(proof.as_ref()?, by)
    };
    let turn = {
        let turned = turned.clone();
        Callback::from(move |by| turned(by).into_iter().for_each(|next| reveal.set(next)))
    };
    // Not disabled at either end, which would drop the focus and with it the arrow keys.
    let button = |class, word, by: isize| {
        let class = if turned(by).is_some() { class } else { "idle" };
        html! { <Button {class} word={language.say(word)} on_press={sends(&turn, by)} /> }
    };
    let onkeydown = {
        let (turn, turned) = (turn.clone(), turned.clone());
        let on_leave = props.on_leave.clone().filter(|_| proving.output().is_some());
        move |key: KeyboardEvent| {
            let by = match key.key().as_str() {
                "PageUp" => Some(-1),
                "PageDown" => Some(1),
                _ => keyboard::press_of(&key).pages_turned(),
            };
            let Some(by) = by else { return };
            key.prevent_default();
            on_leave.as_ref().filter(|_| turned(by).is_none()).unwrap_or(&turn).emit(by);
        }
    };
    let board = puzzle.board();
    html! {
        <div class="viewer" {onkeydown} tabindex="-1">
            <Sheet {board}>
                if let Some(review) = review.clone() {
                    <ProofRows {language} {review} />
                } else {
                    <ClueList {language} clues={puzzle.clues().to_vec()} rule={board.rule()} />
                    <Deduced {language} {board} />
                }
            </Sheet>
            <div class="stack">
                <div aria-live="polite">
                    if let Some(review) = review.clone() {
                        <ProofWords {language} {review} />
                    } else {
                        <Key {language} {board} />
                    }
                </div>
                { proving.view(language, |_| Html::default()) }
                <div class="controls">
                    { button("", help::STEP_BACK, -1) }
                    { button("main", help::STEP_ON, 1) }
                </div>
            </div>
        </div>
    }
}
