//! Who is playing?

use std::rc::Rc;

use yew::prelude::*;

use crate::game::event::Event;
use crate::game::player::Player;
use crate::game::{Screen, wording};
use crate::text::{Language, players as words};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Avatar, Button, sends};

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub players: Rc<Vec<Player>>,
    /// The id of the one who plays now. None until somebody is chosen, after a player was deleted.
    pub present: Option<u64>,
}

#[component]
pub fn Players(&PlayersProps { language, ref send, ref players, present }: &PlayersProps) -> Html {
    html! {
        <MenuScreen {language} {send} title={words::WHO}>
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
