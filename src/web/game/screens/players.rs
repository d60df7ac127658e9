//! Who is playing?

use std::rc::Rc;

use yew::prelude::*;

use crate::game::card::ClassCards;
use crate::game::event::Event;
use crate::game::player::Player;
use crate::game::{Screen, wording};
use crate::store::Unreadable;
use crate::text::{Language, players as words};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Avatar, Button, Text, sends};

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub players: Rc<Vec<Player>>,
    /// From a class link.
    pub class: Option<Rc<ClassCards>>,
    pub refused_card: Option<Unreadable>,
    /// The id of the one who plays now. None until somebody is chosen.
    pub present: Option<u64>,
}

#[component]
pub fn Players(props: &PlayersProps) -> Html {
    let &PlayersProps { language, ref send, ref players, present, .. } = props;
    if let Some(class) = &props.class {
        return html! { <MenuScreen {language} {send} title={words::WHO} has_way_back={present.is_some()}>{ pupils(class) }</MenuScreen> };
    }
    html! {
        <MenuScreen {language} {send} title={words::WHO}>
            if let Some(cause) = props.refused_card.filter(|_| present.is_none()) {
                <div class="error card" role="alert" data-testid="error">
                    <Text tag="p" text={language.say(if cause == Unreadable::Newer { words::FROM_NEWER } else { words::CARD_DAMAGED })} />
                </div>
            }
            if present.is_some() {
                <div class="tiles">
                    <Button
                        class="button"
                        icon="pencil"
                        word={language.say(words::PROFILE)}
                        test_id="profile"
                        on_press={sends(send, Event::Go(Screen::Profile))}
                    />
                    <Button
                        class="button"
                        icon="move"
                        word={language.say(words::TRANSFER)}
                        test_id="transfer"
                        on_press={sends(send, Event::Go(Screen::Transfer))}
                    />
                </div>
            }
            <div class="tiles">
                for player in players.iter() {
                    <Button
                        key={player.id}
                        class="button tile"
                        word={player.nickname.clone()}
                        label={wording::player_name(language, player)}
                        pressed={Some(player.id) == present}
                        on_press={sends(send, Event::ChoosePlayer(player.id))}
                    >
                        <Avatar picture={player.picture} />
                    </Button>
                }
                <Button
                    class="button tile"
                    icon="add"
                    label={language.say(words::ADD)}
                    test_id="add-player"
                    on_press={sends(send, Event::AddPlayer)}
                />
            </div>
        </MenuScreen>
    }
}

/// Links, since each pupil may have a lesson of their own.
fn pupils(class: &ClassCards) -> Html {
    html! {
        <div class="tiles pupils">
            for (index, card) in class.cards.iter().enumerate() {
                <a key={index} class="button tile" href={class.address(index)} data-testid="pupil" data-name={card.name.clone()}>
                    <Avatar picture={card.picture} />
                    <Text class="word" text={card.name.clone()} />
                </a>
            }
        </div>
    }
}
