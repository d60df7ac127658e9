//! The round's answers, for the teacher.

use yew::prelude::*;

use crate::drawing::qr;
use crate::game::event::Event;
use crate::game::player::Player;
use crate::game::{Transfer, save, wording};
use crate::text::{Language, players};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::game::way_out::{WayOut, outcome};
use crate::web::widgets::{Avatar, Field, Picture, Text};

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub player: Player,
    pub code: AttrValue,
    /// The address of the teacher's site, if it is known.
    pub desk: Option<String>,
    pub transfer: Option<Transfer>,
}

#[component]
pub fn HandIn(props: &HandInProps) -> Html {
    let &HandInProps { language, ref send, ref player, ref code, .. } = props;
    let link = props.desk.as_ref().map(|desk| save::HandIn::link(desk, code));
    let file_name = format!("petalogic-{}.txt", wording::player_name(language, player));
    let corner = html! { <Avatar picture={player.picture} /> };
    html! {
        <MenuScreen {language} {send} title={players::HAND_IN} {corner}>
            <div class="hand-in panel card">
                if let Some(svg) = qr::svg(link.as_deref().unwrap_or(code)) {
                    <Picture class="qr" {svg} label={language.say(players::SHOW_QR)} />
                } else {
                    <Text tag="p" class="note" text={language.say(players::TOO_LONG_FOR_QR)} />
                }
                <div class="ways">
                    <Field
                        label={language.say(players::YOUR_NAME)}
                        value={player.nickname.clone()}
                        on_input={send.reform(Event::Rename)}
                    />
                    <Text tag="p" class="note" text={language.say(players::SHOW_QR)} />
                    if let Some(text) = link {
                        <WayOut {language} {send} label={players::LINK} {text} />
                    }
                    <WayOut {language} {send} label={players::CODE} text={code} {file_name} />
                    { outcome(language, props.transfer.as_ref()) }
                </div>
            </div>
        </MenuScreen>
    }
}
