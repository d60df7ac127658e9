//! The first screen: one big button, and whatever in the link was refused.

use yew::prelude::*;

use crate::engine::Kind;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::player::Picture;
use crate::text::{Language, Message, home, menus};
use crate::web::widgets::{Avatar, Button, Drawing, Flowers, Text, purse, sends};

const OTHER_PAGES: [(&str, Message); 3] =
    [("#/classic", menus::CLASSIC), ("#/teacher", menus::TEACHERS), ("#/lab", menus::LAB)];

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    pub language: Language,
    pub send: Callback<Event>,
    /// The lesson's, or empty.
    pub title: AttrValue,
    /// Why parts of the link cannot be used.
    pub refusals: Option<Html>,
    pub picture: Picture,
    pub nickname: AttrValue,
    /// The nickname, or else what the picture shows.
    pub name: AttrValue,
    pub coins: u32,
    pub offers_path: bool,
    pub points_at_path: bool,
    pub offers_players: bool,
    /// With a round that was found: whether Play leaves it for a new one.
    pub leaves_round: Option<bool>,
    pub offers_hand_in: bool,
    pub links_to_pages: bool,
}

#[component]
pub fn Home(props: &HomeProps) -> Html {
    let &HomeProps { language, ref send, ref title, picture, ref name, .. } = props;
    let tagline = if title.is_empty() { language.say(menus::TAGLINE) } else { title };
    let tile = |icon: &'static str, word, test_id: &'static str, screen| {
        let (word, on_press) = (language.say(word), sends(send, Event::Go(screen)));
        let pointed_at = screen == Screen::Path && props.points_at_path;
        html! { <Button class="button tile" {icon} {word} {test_id} {pointed_at} {on_press} /> }
    };
    html! {
        <div class={if props.nickname.is_empty() { "screen menu home" } else { "screen menu home named" }}>
            <div class="home-bar">
                if props.offers_players {
                    <Button
                        class="button who"
                        label={home::change_player(language, name)}
                        test_id="players"
                        on_press={sends(send, Event::Go(Screen::Players))}
                    >
                        <div class="player" data-testid="player" data-name={name}>
                            <Avatar {picture} />
                            <Text class="word" text={&props.nickname} />
                        </div>
                    </Button>
                }
                { purse(language, props.coins) }
            </div>
            <h1 class="logo" translate="no">
                <Text text="Petalogic" />
                <Drawing class="bee" name="bee" />
            </h1>
            if let Some(refusals) = &props.refusals {
                { refusals.clone() }
            } else {
                <div class="welcome">
                    <Text tag="p" class="tagline" text={tagline.to_owned()} />
                    <Flowers class="bouquet" kinds={Vec::from_iter(Kind::all().take(5))} />
                </div>
            }
            <Button
                class="button go huge"
                icon="play"
                word={language.say(menus::PLAY)}
                test_id="start"
                takes_focus=true
                on_press={sends(send, Event::Start)}
            />
            <div class="tiles">
                if props.offers_path {
                    { tile("path", menus::PATH, "path", Screen::Path) }
                }
                { tile("garden", menus::GARDEN, "garden", Screen::Garden) }
                { tile("progress", home::PROGRESS, "progress", Screen::Progress(0)) }
                { tile("options", menus::OPTIONS, "options", Screen::Options) }
                if props.offers_hand_in {
                    { tile("move", home::HAND_IN, "hand-in", Screen::HandIn) }
                }
                if props.leaves_round == Some(true) {
                    <Button
                        class="button tile"
                        icon="next"
                        word={language.say(menus::GO_ON)}
                        test_id="go-on"
                        on_press={sends(send, Event::GoOn)}
                    />
                } else if props.leaves_round == Some(false) {
                    <Button
                        class="button tile"
                        icon="again"
                        word={language.say(menus::NEW_ROUND)}
                        test_id="restart"
                        on_press={sends(send, Event::Restart)}
                    />
                }
            </div>
            if props.links_to_pages {
                <nav class="other-pages">
                    for (href, name) in OTHER_PAGES {
                        <a key={href} {href}><Text text={language.say(name)} /></a>
                    }
                </nav>
            }
        </div>
    }
}
