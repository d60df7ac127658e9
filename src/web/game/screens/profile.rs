//! A player's picture and nickname, and deleting a player.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::event::Event;
use crate::game::player::{Picture, Player};
use crate::game::{Screen, wording};
use crate::text::{Language, Message, players};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Avatar, Button, Choices, Field, Text, sends};

#[derive(PartialEq, Properties)]
pub struct ProfileProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub player: Player,
    /// Everyone on the device, whose pictures are taken.
    pub players: Rc<Vec<Player>>,
}

#[component]
pub fn Profile(props: &ProfileProps) -> Html {
    let &ProfileProps { language, ref send, ref player, .. } = props;
    let free = |picture: Picture| picture.or_free(player.id, &props.players);
    let choice = |key: u8, picture: Picture, name| {
        html! {
            <Button
                {key}
                class="button choice"
                label={language.say(name)}
                disabled={picture != player.picture && free(picture) != picture}
                pressed={picture == player.picture}
                on_press={sends(send, Event::Depict(picture))}
            >
                <Avatar {picture} />
            </Button>
        }
    };
    // In the player's colour if that is free, and otherwise in one that is.
    let of_animal = |animal| {
        let wanted = Picture { animal, ..player.picture };
        Some(free(wanted)).filter(|free| free.animal == animal).unwrap_or(wanted)
    };
    html! {
        <MenuScreen {language} {send} title={players::PROFILE}>
            <div class="panel card">
                <Choices label={language.say(players::ANIMAL)}>
                    for (animal, name) in (0..).zip(wording::ANIMALS) {
                        { choice(animal, of_animal(animal), name) }
                    }
                </Choices>
                <Choices label={language.say(players::COLOUR)}>
                    for (colour, name) in (0..).zip(wording::COLOURS) {
                        { choice(colour, Picture { colour, ..player.picture }, name) }
                    }
                </Choices>
                <Field
                    label={language.say(players::NICKNAME)}
                    value={player.nickname.clone()}
                    on_input={send.reform(Event::Rename)}
                />
                <div class="buttons">
                    <Button
                        class="button danger"
                        word={language.say(players::DELETE)}
                        test_id="delete"
                        on_press={sends(send, Event::Go(Screen::ConfirmDelete))}
                    />
                    { done(language, send, players::DONE) }
                </div>
            </div>
        </MenuScreen>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmDeleteProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub player: Player,
    pub disabled: bool,
}

#[component]
pub fn ConfirmDelete(props: &ConfirmDeleteProps) -> Html {
    let &ConfirmDeleteProps { language, ref send, ref player, disabled } = props;
    let answers = players::answers(language, player.standing.answers);
    html! {
        <MenuScreen {language} {send} title={players::DELETE_SURE}>
            <div class="panel card">
                <Avatar picture={player.picture} />
                <Text tag="p" class="lead" text={wording::player_name(language, player)} />
                <Text tag="p" class="note" text={players::delete_warning(language, answers)} />
                <div class="buttons">
                    <Button
                        class="button danger"
                        word={language.say(players::DELETE)}
                        test_id="confirm-delete"
                        {disabled}
                        on_press={sends(send, Event::DeletePlayer)}
                    />
                    { done(language, send, players::KEEP) }
                </div>
            </div>
        </MenuScreen>
    }
}

fn done(language: Language, send: &Callback<Event>, word: Message) -> Html {
    let on_press = sends(send, Event::Go(Screen::Home));
    html! {
        <Button class="button go" icon="ok" word={language.say(word)} test_id="done" {on_press} />
    }
}
