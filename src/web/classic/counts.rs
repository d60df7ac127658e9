//! The buttons that give a guess its numbers of dots.

use yew::prelude::*;

use crate::engine::{Board, Feedback, Rule};
use crate::game::classic::Action;
use crate::text::{Language, classic};
use crate::web::widgets::{Button, Drawing, dot_pictures, sends};

#[derive(PartialEq, Properties)]
pub struct CountsProps {
    pub language: Language,
    pub send: Callback<Action>,
    pub board: Board,
    pub dots: Feedback,
    pub pegs: bool,
}

#[component]
pub fn Counts(&CountsProps { language, ref send, board, dots, pegs }: &CountsProps) -> Html {
    let [hit, near, _] = dot_pictures(pegs);
    let line = |colour: &str, name: &'static str, label, chosen: u8, choose: fn(u8) -> Action| {
        html! {
            <div class="count-line" role="group" aria-label={language.say(label)}>
                <Drawing class="dot" {name} />
                for count in 0..=board.places() as u8 {
                    <Button
                        key={count}
                        class="button choice"
                        word={count.to_string()}
                        test_id={format!("{colour}-{count}")}
                        pressed={count == chosen}
                        on_press={sends(send, choose(count))}
                    />
                }
            </div>
        }
    };
    html! {
        <div class="palette counts card">
            { line("green", hit, classic::RIGHT_PLACE, dots.green, Action::SetGreens) }
            if board.rule() != Rule::Exact {
                { line("orange", near, classic::OTHER_PLACE, dots.orange, Action::SetOranges) }
            }
        </div>
    }
}
