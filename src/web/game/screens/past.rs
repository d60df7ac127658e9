//! A puzzle from the log, with its proof.

use yew::prelude::*;

use crate::game::event::Event;
use crate::game::review::Review;
use crate::game::wording;
use crate::text::{Language, menus};
use crate::web::widgets::{Button, PlayFrame, ProofButtons, ProofRows, ProofWords, Title, sends};

#[derive(PartialEq, Properties)]
pub struct PastProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub review: Review,
}

#[component]
pub fn Past(&PastProps { language, ref send, ref review }: &PastProps) -> Html {
    let puzzle = &review.answer.puzzle;
    html! {
        <PlayFrame board={puzzle.board()} rows={puzzle.clues().len()} answered=true>
            <div class="bar">
                <Button
                    class="button"
                    icon="back"
                    word={language.say(menus::BACK)}
                    test_id="back"
                    on_press={sends(send, Event::Back)}
                />
                <Title text={language.say(wording::verdict(review.answer.outcome))} />
            </div>
            <div class="board card"><ProofRows {language} review={review.clone()} /></div>
            <div class="result card"><ProofWords {language} review={review.clone()} /></div>
            <div class="actions">
                <ProofButtons
                    {language}
                    can_go_back={review.can_turn(-1)}
                    can_go_on={review.can_turn(1)}
                    on_turn={send.reform(Event::Why)}
                />
            </div>
        </PlayFrame>
    }
}
