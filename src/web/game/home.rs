//! The first screen: one big button, and whatever in the link was refused.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::Kind;
use crate::game::event::Event;
use crate::game::player::Player;
use crate::game::settings::Settings;
use crate::game::{Screen, wording};
use crate::text::{Language, Message, menus, players, refusals};
use crate::web::widgets::{Avatar, Button, Drawing, Flowers, Text, sends};

const OTHER_PAGES: [(&str, Message); 3] =
    [("#/classic", menus::CLASSIC), ("#/teacher", menus::TEACHERS), ("#/lab", menus::LAB)];

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub settings: Rc<Settings>,
    pub player: Player,
    pub offers_players: bool,
    /// With a round that was found: whether Play leaves it for a new one.
    pub leaves_round: Option<bool>,
    pub offers_hand_in: bool,
    pub links_to_pages: bool,
}

#[component]
pub fn Home(props: &HomeProps) -> Html {
    let &HomeProps { language, ref send, ref settings, ref player, .. } = props;
    let tagline =
        if settings.title.is_empty() { language.say(menus::TAGLINE) } else { &settings.title };
    let causes = wording::refusals(language, &settings.refused);
    let name = wording::player_name(language, player);
    let tile = |icon: &'static str, word, test_id: &'static str, screen| {
        let (word, on_press) = (language.say(word), sends(send, Event::Go(screen)));
        html! { <Button class="button tile" {icon} {word} {test_id} {on_press} /> }
    };
    html! {
        <div class="screen menu home">
            <h1 class="logo" translate="no">
                <Text text="Petalogic" />
                <Drawing class="bee" name="bee" />
            </h1>
            if settings.refused.is_empty() {
                <div class="welcome">
                    <Text tag="p" class="tagline" text={tagline.to_owned()} />
                    <Flowers class="bouquet" kinds={Vec::from_iter(Kind::all().take(5))} />
                </div>
            } else {
                <div class="error card" role="alert" data-testid="error">
                    <Text tag="p" class="lead" text={language.say(refusals::HEADING)} />
                    for (key, text) in causes.into_iter().enumerate() {
                        <Text {key} tag="p" class="cause" {text} />
                    }
                    <Text tag="p" text={language.say(refusals::PLAY_WITHOUT)} />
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
                if props.offers_players {
                    <Button
                        class="button tile"
                        word={player.nickname.clone()}
                        label={players::change_player(language, name)}
                        test_id="players"
                        on_press={sends(send, Event::Go(Screen::Players))}
                    >
                        <Avatar picture={player.picture} />
                    </Button>
                }
                { tile("garden", players::GARDEN, "garden", Screen::Garden) }
                { tile("progress", players::PROGRESS, "progress", Screen::Progress(0)) }
                { tile("options", menus::OPTIONS, "options", Screen::Options) }
                if props.offers_hand_in {
                    { tile("move", players::HAND_IN, "hand-in", Screen::HandIn) }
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
