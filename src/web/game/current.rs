//! The screen that the game is on, given the parts of the game that it draws.

use yew::prelude::*;

use super::home::Home;
use super::later::Arrival;
use super::play::{Enabled, Play};
use super::session::Session;
use crate::game::event::Event;
use crate::game::turn::Attention;
use crate::game::{Game, Screen, wording};
use crate::text::Language;

pub fn screen(session: &Session, language: Language) -> Html {
    let Session { game, send, .. } = session;
    match (game.screen, session.later.arrival) {
        (Screen::Loading, _) => Html::default(),
        (_, Arrival::NotAsked | Arrival::Awaited) if session.is_on_late_screen() => Html::default(),
        (Screen::Play, _) => html! {
            if let Some(round) = game.round.clone() {
                <Play
                    {language}
                    {send}
                    {round}
                    proof={proof(session, language)}
                    picture={game.player.picture}
                    timer={game.preferences().timer}
                    notice={game.notice}
                    beat={game.notice_count}
                    covered={game.attention() != Attention::Watching}
                    offers_hints={game.offers_hints()}
                    has_voice={session.speaking.has_voice()}
                    shortcuts={game.shortcuts}
                    enabled={enabled(game)}
                />
            }
        },
        (screen, Arrival::Here(part)) if screen != Screen::Home => {
            (part.screen)(game, send, language, session.speaking.has_voice())
        }
        // The first screen also stands in for one that could not be fetched.
        _ => html! {
            <Home
                {language}
                {send}
                title={game.settings.title.clone()}
                refusals={session.later.part().and_then(|part| (part.refusals)(language, &game.settings.refused))}
                picture={game.player.picture}
                nickname={game.player.nickname.clone()}
                name={wording::player_name(language, &game.player)}
                coins={game.player.purse()}
                offers_path={game.offers_path()}
                points_at_path={game.player.standing.is_newcomer() && !game.has_found_round()}
                offers_players={!game.is_in_lms()}
                leaves_round={game.has_found_round().then_some(game.host.is_shared)}
                offers_hand_in={game.accepts_hand_in()}
                links_to_pages={session.host.links_to_pages() && !game.settings.is_lesson()}
            />
        },
    }
}

fn proof(session: &Session, language: Language) -> Option<[Html; 2]> {
    Some((session.later.part()?.proof)(session.game.review.as_ref()?, language))
}

fn enabled(game: &Game) -> Enabled {
    Enabled {
        any: game.accepts(&Event::ReadAloud),
        pause: game.accepts(&Event::Pause),
        skip: game.accepts(&Event::Skip),
        // A disabled button would drop the focus.
        hint: game.accepts(&Event::Hint) || game.working.is_some(),
        why_back: game.accepts(&Event::Why(-1)),
    }
}
