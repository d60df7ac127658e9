//! "Show me why": one page of a proof, in pictures and in words.

use yew::prelude::*;

use super::button::{Button, sends};
use super::clue_list::ClueList;
use super::deduced::Deduced;
use super::guide::Speech;
use crate::game::review::Review;
use crate::text::{Language, help};

#[derive(PartialEq, Properties)]
pub struct ProofProps {
    pub language: Language,
    pub review: Review,
}

/// What goes on the board.
#[component]
pub fn ProofRows(&ProofProps { language, ref review }: &ProofProps) -> Html {
    let (puzzle, light) = (&review.answer.puzzle, review.page().light.clone());
    let board = puzzle.board();
    html! {
        <>
            <ClueList
                {language}
                clues={puzzle.clues().to_vec()}
                rule={board.rule()}
                light={light.clone()}
            />
            <Deduced {language} {board} {light} is_answer={!review.can_turn(1)} />
        </>
    }
}

#[component]
pub fn ProofWords(&ProofProps { language, ref review }: &ProofProps) -> Html {
    let (number, count) = (review.position + 1, review.pages.len());
    html! {
        <div class="proof">
            <Speech words={review.page().words(language)} />
            <progress
                aria-label={help::step_of(language, number, count)}
                max={count.to_string()}
                value={number.to_string()}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProofButtonsProps {
    pub language: Language,
    pub can_go_back: bool,
    pub can_go_on: bool,
    /// Gives the number of pages to turn.
    pub on_turn: Callback<isize>,
}

#[component]
pub fn ProofButtons(props: &ProofButtonsProps) -> Html {
    html! {
        <>
            <Button
                class="button round"
                icon="back"
                label={props.language.say(help::STEP_BACK)}
                test_id="why-back"
                disabled={!props.can_go_back}
                on_press={sends(&props.on_turn, -1)}
            />
            <Button
                class="button sunny"
                icon="on"
                label={props.language.say(help::STEP_ON)}
                test_id="why-on"
                disabled={!props.can_go_on}
                on_press={sends(&props.on_turn, 1)}
            />
        </>
    }
}
