//! The screens around a round and the proof, given the parts of the game that they draw. The site loads them
//! after the first puzzle, so only [`LatePart::all`] may name them.

use yew::prelude::*;

use super::later::LatePart;
use super::screens::*;
use crate::game::event::Event;
use crate::game::notice::Notice;
use crate::game::review::Review;
use crate::game::{Game, Screen, work};
use crate::text::Language;
use crate::web::widgets::{ProofRows, ProofWords};

impl LatePart {
    pub fn all() -> Self {
        Self {
            screen,
            proof,
            work: |task, done| Box::pin(async move { work::run(task, &done).await }),
        }
    }
}

fn proof(review: &Review, language: Language) -> [Html; 2] {
    [
        html! { <ProofRows {language} review={review.clone()} /> },
        html! { <ProofWords {language} review={review.clone()} /> },
    ]
}

fn screen(game: &Game, send: &Callback<Event>, language: Language) -> Html {
    let player = || game.player.clone();
    match game.screen {
        Screen::Loading | Screen::Home | Screen::Play => Html::default(),
        Screen::Options => html! {
            <Options
                {language}
                {send}
                chosen={game.preferences()}
                open={game.open_options()}
                shortcuts={game.shortcuts}
                is_mid_puzzle={game.open_turn().is_some()}
            />
        },
        Screen::Summary => html! {
            if let Some(round) = &game.round {
                <Summary
                    {language}
                    {send}
                    log={round.log.clone()}
                    totals={round.totals()}
                    offers_hand_in={game.accepts_hand_in()}
                    disabled={!game.accepts(&Event::Start)}
                />
            }
        },
        Screen::Players => html! {
            <Players {language} {send} players={game.players.clone()} present={game.player.id} />
        },
        Screen::Profile => html! { <Profile {language} {send} player={player()} /> },
        Screen::ConfirmDelete => html! {
            <ConfirmDelete
                {language}
                {send}
                player={player()}
                disabled={!game.accepts(&Event::DeletePlayer)}
            />
        },
        Screen::Garden => html! {
            <Garden
                {language}
                {send}
                player={player()}
                seedling={game.seedling}
                resting={game.resting_plot()}
                lacks_coins={game.notice == Some(Notice::TooFewCoins)}
            />
        },
        Screen::Progress(page) => html! {
            <Progress
                {language}
                {send}
                {page}
                picture={game.player.picture}
                log={game.log.clone()}
            />
        },
        Screen::Past(_) => html! {
            if let Some(review) = game.review.clone() {
                <Past {language} {send} {review} />
            }
        },
        Screen::HandIn => html! {
            <HandIn
                {language}
                {send}
                picture={game.player.picture}
                name={game.signature().to_owned()}
                work={game.hand_in()}
                is_whole={game.log_is_whole}
                desk={game.settings.desk.clone()}
                transfer={game.transfer.clone()}
            />
        },
        Screen::Transfer => html! {
            <Transfer
                {language}
                {send}
                exported={game.exported.clone().map(AttrValue::Rc)}
                transfer={game.transfer.clone()}
            />
        },
    }
}
