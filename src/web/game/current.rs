//! The screen that the game is on, given the parts of the game that it draws.

use yew::prelude::*;

use super::play::{Enabled, Play};
use super::screens::*;
use super::session::Session;
use crate::game::event::Event;
use crate::game::notice::Notice;
use crate::game::turn::Attention;
use crate::game::{Game, Screen};
use crate::text::Language;

pub fn screen(session: &Session, language: Language) -> Html {
    let Session { game, send, .. } = session;
    let player = || game.player.clone();
    match game.screen {
        Screen::Loading => Html::default(),
        Screen::Home => html! {
            <Home
                {language}
                {send}
                settings={game.settings.clone()}
                player={player()}
                offers_players={!game.in_lms}
                offers_hand_in={game.accepts_hand_in()}
                links_to_pages={session.host.links_to_pages() && !game.settings.is_lesson()}
            />
        },
        Screen::Options => html! {
            <Options
                {language}
                {send}
                chosen={game.preferences()}
                open={game.settings.leave_open(game.preferences())}
                shortcuts={game.shortcuts}
                is_mid_puzzle={game.open_turn().is_some()}
            />
        },
        Screen::Play => html! {
            if let Some(round) = game.round.clone() {
                <Play
                    {language}
                    {send}
                    {round}
                    review={game.review.clone()}
                    picture={game.player.picture}
                    timer={game.preferences().timer}
                    notice={game.notice}
                    beat={game.notice_count}
                    covered={game.attention() != Attention::Watching}
                    offers_hints={game.settings.allows_hints()}
                    has_voice={session.speaking.has_voice()}
                    shortcuts={game.shortcuts}
                    enabled={enabled(game)}
                />
            }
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
                player={player()}
                code={game.hand_in().write()}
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

fn enabled(game: &Game) -> Enabled {
    Enabled {
        any: game.accepts(&Event::ReadAloud),
        pause: game.accepts(&Event::Pause),
        skip: game.accepts(&Event::Skip),
        hint: game.accepts(&Event::Hint),
        why_back: game.accepts(&Event::Why(-1)),
    }
}
