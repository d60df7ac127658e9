//! Playing the static game with a set of guesses.

use yew::prelude::*;

use super::view_link;
use crate::engine::{Board, Code, Seed};
use crate::game::lab::static_game::StaticGame;
use crate::game::spotlight::Spotlight;
use crate::text::{Language, lab, play};
use crate::web::browser::page;
use crate::web::kit::{CodeFields, Sheet, Status};
use crate::web::widgets::{Button, ClueList, Key, sends};

#[derive(PartialEq, Properties)]
pub struct StaticPlayProps {
    pub language: Language,
    pub board: Board,
    pub guesses: Vec<Code>,
    /// Gives the secret. Without it the game has not begun.
    pub seed: Option<u64>,
    /// The answer, once it has been checked, and while it is being put together.
    pub given: Option<Code>,
    pub draft: Option<Code>,
}

#[component]
pub fn StaticPlay(
    &StaticPlayProps { language, board, ref guesses, seed, given, draft }: &StaticPlayProps,
) -> Html {
    let deal = view_link::set("seed", &["answer", "draft"]).reform(|()| page::random_seed().0);
    let draft = given.or(draft).or(board.codes().next());
    let (Some(seed), Some(code)) = (seed, draft) else {
        return html! {
            <div class="controls">
                <Button
                    class="main"
                    word={language.say(lab::GET_FEEDBACK)}
                    disabled={guesses.is_empty()}
                    on_press={deal}
                />
            </div>
        };
    };
    let game = StaticGame::new(board, Seed(seed), guesses);
    let clashes = given.map(|given| game.broken_by(given)).unwrap_or_default();
    let light = Spotlight { clashes, ..Spotlight::default() };
    html! {
        <>
            <Sheet {board}>
                <ClueList
                    {language}
                    clues={game.problem.clues().to_vec()}
                    rule={board.rule()}
                    {light}
                />
            </Sheet>
            <Key {language} {board} />
            <div class="edited-clue" role="group" aria-label={language.say(play::YOUR_ANSWER)}>
                <CodeFields
                    {language}
                    {board}
                    {code}
                    on_change={view_link::set("draft", &["answer"])}
                />
            </div>
            <Status
                test_id="static-result"
                lines={Vec::from_iter(given.map(|given| game.verdict(language, given)))}
            />
            <div class="controls">
                <Button
                    class="main"
                    word={language.say(lab::CHECK)}
                    on_press={sends(&view_link::set("answer", &["draft"]), code)}
                />
                <Button word={language.say(lab::NEW_SECRET)} on_press={deal} />
            </div>
        </>
    }
}
