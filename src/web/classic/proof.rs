//! The proof that a game's rows allow.

use yew::prelude::*;

use super::table::Table;
use crate::game::answer::Answer;
use crate::game::classic::Action;
use crate::text::classic;
use crate::web::kit::frame::game_address;
use crate::web::kit::use_proof;
use crate::web::widgets::{PlayFrame, ProofButtons, ProofRows, ProofWords, Text, Title};

#[component]
pub fn Proof(table: &Table) -> Html {
    let to_prove = table.sitting.to_prove.clone();
    let proving = use_proof(to_prove.map(|puzzle| Answer::unscored(puzzle, None)));
    use_effect_with(proving.output(), {
        let send = table.send.clone();
        move |proof| proof.iter().for_each(|proof| send.emit(Action::Proved((**proof).clone())))
    });
    let (language, Some(review)) = (table.language, &table.sitting.proof) else {
        return html! {
            <div class="screen menu">
                <div class="bar">{ table.way_back() }</div>
                { proving.view(table.language, |_| Html::default()) }
            </div>
        };
    };
    let puzzle = &review.answer.puzzle;
    html! {
        <PlayFrame board={puzzle.board()} rows={puzzle.clues().len()} answered=true>
            <div class="bar">
                { table.way_back() }
                <Title text={language.say(classic::PROOF)} />
                <div class="corner" />
            </div>
            <div class="board card"><ProofRows {language} review={review.clone()} /></div>
            <div class="result card" aria-live="polite">
                <ProofWords {language} review={review.clone()} />
            </div>
            <div class="actions">
                <ProofButtons
                    {language}
                    can_go_back={review.can_turn(-1)}
                    can_go_on={review.can_turn(1)}
                    on_turn={table.send.reform(Action::TurnProof)}
                />
                <a class="button" href={game_address(&format!("puzzle={puzzle}&timer=off"))}>
                    <Text class="word" text={language.say(classic::AS_PUZZLE)} />
                </a>
            </div>
        </PlayFrame>
    }
}
