//! The frame of the screens that are reached from home.

use yew::prelude::*;

use crate::game::Screen;
use crate::game::event::Event;
use crate::text::{Language, Message, menus};
use crate::web::widgets::{Button, Menu, sends};

#[derive(PartialEq, Properties)]
pub struct MenuScreenProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub title: Message,
    #[prop_or(true)]
    pub has_way_back: bool,
    #[prop_or_default]
    pub corner: Html,
    pub children: Html,
}

#[component]
pub fn MenuScreen(props: &MenuScreenProps) -> Html {
    let way_back = home_button(props.language, &props.send, !props.has_way_back);
    html! {
        <Menu {way_back} title={props.language.say(props.title)} corner={props.corner.clone()}>
            { props.children.clone() }
        </Menu>
    }
}

pub fn home_button(language: Language, send: &Callback<Event>, disabled: bool) -> Html {
    html! {
        <Button
            class="button round"
            icon="home"
            label={language.say(menus::HOME)}
            test_id="home"
            {disabled}
            on_press={sends(send, Event::Go(Screen::Home))}
        />
    }
}
