//! The bar above a puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::Enabled;
use crate::game::event::Event;
use crate::game::log::Entry;
use crate::game::player::Picture;
use crate::text::{Language, help, play};
use crate::web::widgets::{Button, RoundProgress, Score, sends};

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub enabled: Enabled,
    pub has_voice: bool,
    pub picture: Picture,
    pub log: Rc<Vec<Entry>>,
    pub position: usize,
    pub length: usize,
    pub stars_from: Option<usize>,
    pub score: i32,
    pub change: i32,
}

#[component]
pub fn Bar(props: &BarProps) -> Html {
    let &BarProps { language, ref send, enabled, picture, position, length, score, change, .. } =
        props;
    html! {
        <div class="bar">
            <Button
                class="button round"
                icon="pause"
                label={language.say(play::PAUSE)}
                test_id="pause"
                disabled={!enabled.pause}
                on_press={sends(send, Event::Pause)}
            />
            if props.has_voice {
                <Button
                    class="button round"
                    icon="sound"
                    label={language.say(help::READ_ALOUD)}
                    test_id="speak"
                    disabled={!enabled.any}
                    on_press={sends(send, Event::ReadAloud)}
                />
            }
            <RoundProgress
                {language}
                log={props.log.clone()}
                {position}
                {length}
                {picture}
                stars_from={props.stars_from}
            />
            <Score {language} {score} {change} />
        </div>
    }
}
