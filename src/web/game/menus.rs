//! The screens around a round and the proof, given the parts of the game that they draw. The site loads them
//! after the first puzzle, so only [`LatePart::all`] may name them.

use yew::prelude::*;

use super::later::{HasVoice, LatePart};
use super::opening::any_game;
use super::school::school;
use super::screens::*;
use crate::game::event::Event;
use crate::game::notice::Notice;
use crate::game::review::Review;
use crate::game::settings::Refusal;
use crate::game::{Game, Screen, path, wording, work};
use crate::text::{Language, refusals as words};
use crate::web::browser::sound::Speaker;
use crate::web::browser::speech;
use crate::web::widgets::{MoreSprites, ProofRows, ProofWords, Text};

impl LatePart {
    pub fn all() -> Self {
        Self {
            open: any_game,
            screen: |game, send, language, has_voice| {
                html! { <><MoreSprites />{ screen(game, send, language, has_voice) }</> }
            },
            handle: Game::handle_beside_play,
            play: Speaker::play,
            has_voice: speech::has_voice,
            read_aloud: |language, game| {
                wording::reading(language, game).inspect(|words| speech::speak(language, words));
            },
            styles: concat!(
                include_str!("../../../static/css/options.css"),
                include_str!("../../../static/css/players.css"),
                include_str!("../../../static/css/path.css"),
                include_str!("../../../static/css/garden.css"),
                include_str!("../../../static/css/school.css"),
                include_str!("../../../static/css/lock.css"),
            ),
            announcement: wording::announcement_beside_play,
            refusals,
            invitation: |host, game| {
                let waits = game.host.is_invited && game.screen == Screen::Players;
                host.invitation().or(waits.then(String::new)).map(Event::Invited)
            },
            school,
            proof,
            work: |task, done| Box::pin(async move { work::run(task, &done).await }),
        }
    }
}

fn refusals(language: Language, refused: &[Refusal]) -> Option<Html> {
    refused.first()?;
    Some(html! {
        <div class="error card" role="alert" data-testid="error">
            <Text tag="p" class="lead" text={language.say(words::HEADING)} />
            for (key, text) in wording::refusals(language, refused).into_iter().enumerate() {
                <Text {key} tag="p" class="cause" {text} />
            }
            <Text tag="p" text={language.say(words::PLAY_WITHOUT)} />
        </div>
    })
}

fn proof(review: &Review, language: Language) -> [Html; 2] {
    [
        html! { <ProofRows {language} review={review.clone()} /> },
        html! { <ProofWords {language} review={review.clone()} /> },
    ]
}

fn screen(game: &Game, send: &Callback<Event>, language: Language, has_voice: HasVoice) -> Html {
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
        Screen::Summary => summary(game, send, language).unwrap_or_default(),
        Screen::Path => html! {
            <Path
                {language}
                {send}
                picture={game.player.picture}
                stops={game.log.as_ref().map(|log| path::stops(&game.player.standing.stars, log, game.elsewhere.reached))}
            />
        },
        Screen::Intro => html! {
            if let Some(intro) = game.intro.clone() {
                <ChapterIntro {language} {send} {intro} {has_voice} has_path={game.offers_path()} />
            }
        },
        Screen::Players => html! {
            <Players
                {language}
                {send}
                players={game.players.clone()}
                class={game.class.clone()}
                refused_card={game.refused_card}
                present={(!game.is_unclaimed).then_some(game.player.id)}
            />
        },
        Screen::Profile => {
            html! { <Profile {language} {send} player={player()} players={game.players.clone()} /> }
        }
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
                standing={game.player.standing.clone()}
                seedling={game.held.seedling}
                lifted={game.lifted_plot()}
                tended={match game.notice {
                    Some(Notice::Plot(plot)) => Some(plot),
                    _ => None,
                }}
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
                rating={game.player.standing.learner.ability.mean}
                elsewhere={game.elsewhere.level}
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

fn summary(game: &Game, send: &Callback<Event>, language: Language) -> Option<Html> {
    let round = game.round.as_ref()?;
    let (disabled, has_path) = (!game.accepts(&Event::Start), game.offers_path());
    let offers_hand_in = game.accepts_hand_in() && !game.is_on_path;
    Some(match &round.run {
        Some(run) => html! {
            <ChapterEnd {language} {send} chapter={run.chapter} stars={round.stars()} {has_path} following={game.following_chapter()} {offers_hand_in} {disabled} />
        },
        None => html! {
            <Summary
                {language}
                {send}
                log={round.log.clone()}
                totals={round.totals()}
                offer={game.log.as_ref().filter(|_| has_path).and_then(|log| path::offer(log))}
                {offers_hand_in}
                {disabled}
            />
        },
    })
}
