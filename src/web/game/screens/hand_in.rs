//! The lesson's answers, for the teacher.

use yew::prelude::*;

use super::squares::Squares;
use crate::game::event::Event;
use crate::game::player;
use crate::game::save::parts::{MOST_IN_ONE, Part};
use crate::game::{Scope, Transfer, save, wording};
use crate::text::{Language, home, players};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::game::way_out::{WayOut, outcome};
use crate::web::widgets::{Avatar, Field, Text};

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub picture: player::Picture,
    /// What the name's field holds.
    pub name: AttrValue,
    /// None until the log has come.
    pub work: Option<(save::HandIn, Scope)>,
    /// False while storage cannot be read.
    pub is_whole: bool,
    /// The address of the teacher's site, if it is known.
    pub desk: Option<String>,
    pub transfer: Option<Transfer>,
}

#[component]
pub fn HandIn(props: &HandInProps) -> Html {
    let &HandInProps { language, ref send, picture, .. } = props;
    let corner = html! { <Avatar {picture} /> };
    html! {
        <MenuScreen {language} {send} title={home::HAND_IN} {corner}>
            if let Some((work, scope)) = &props.work {
                { ways(props, work, *scope) }
            }
        </MenuScreen>
    }
}

fn ways(props: &HandInProps, work: &save::HandIn, scope: Scope) -> Html {
    let (language, send, code) = (props.language, &props.send, work.write());
    let link = props.desk.as_ref().and_then(|desk| save::HandIn::link(desk, &code));
    let whole = link.clone().unwrap_or_else(|| code.clone());
    let parts = if whole.len() > MOST_IN_ONE { Part::split(&code) } else { Vec::new() };
    let has_squares = whole.len() <= MOST_IN_ONE || !parts.is_empty();
    let advice = if has_squares { players::SHOW_QR } else { players::TOO_LONG_FOR_QR };
    let file_name = format!("petalogic-{}.txt", wording::sender_name(language, work));
    let count = work.log.len();
    html! {
        <div class="hand-in panel card">
            if has_squares {
                <Squares {language} {whole} {parts} />
            }
            <div class="ways">
                <div data-testid="handed-in" data-value={count.to_string()}>
                    <Text tag="p" class="lead" text={wording::handed_in(language, count, scope)} />
                    if !props.is_whole {
                        <Text tag="p" class="note" text={language.say(players::MAY_LACK_ANSWERS)} />
                    }
                </div>
                <Field
                    label={language.say(players::YOUR_NAME)}
                    value={&props.name}
                    on_input={send.reform(Event::Sign)}
                />
                <Text tag="p" class="note" text={language.say(advice)} />
                if let Some(text) = link {
                    <WayOut {language} {send} label={players::LINK} {text} />
                }
                <WayOut {language} {send} label={players::CODE} text={code} {file_name} />
                { outcome(language, props.transfer.as_ref()) }
            </div>
        </div>
    }
}
