//! The device's own players, who join a class only when the teacher puts them there.

use yew::prelude::*;

use super::props::ClassProps;
use crate::game::save::HandIn;
use crate::game::wording;
use crate::text::{class as words, parts, players};
use crate::web::kit::Remark;
use crate::web::widgets::{Avatar, Button, Text};

#[component]
pub fn DevicePlayers(class: &ClassProps) -> Html {
    let (language, found) = (class.language, class.classes.on_device.clone());
    let row = |work: &HandIn| {
        let (name, work) = (wording::sender_name(language, work), work.clone());
        html! {
            <div key={work.player} class="controls" role="group" aria-label={name.clone()}>
                <div class="who">
                    <Avatar picture={work.picture} />
                    <Text text={parts::labelled(language, &name, players::answers(language, work.log.len()))} />
                </div>
                <Button
                    word={language.say(words::PUT_IN_CLASS)}
                    on_press={class.editing({
                        let work = work.clone();
                        move |classes, ()| classes.taking_from_device(&work)
                    })}
                />
            </div>
        }
    };
    html! {
        <>
            <div class="controls">
                <Button word={language.say(words::FIND_PLAYERS)} on_press={&class.on_read_device} />
                <Remark text={language.say(if found.as_deref().is_some_and(Vec::is_empty) { words::NO_PLAYERS } else { words::ABOUT_DEVICE })} />
            </div>
            for work in found.iter().flat_map(|all| all.iter()) { { row(work) } }
        </>
    }
}
