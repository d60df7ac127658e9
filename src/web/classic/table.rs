//! What the parts of the classic game are given.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::classic::{Action, Screen, Sitting};
use crate::text::{Language, Message, menus};
use crate::web::widgets::{Button, sends};

#[derive(Clone, PartialEq, Properties)]
pub struct Table {
    pub language: Language,
    pub sitting: Rc<Sitting>,
    pub send: Callback<Action>,
}

impl Table {
    pub fn button(&self, word: Message, test_id: &'static str, action: Action) -> Html {
        let (word, on_press) = (self.language.say(word), sends(&self.send, action));
        html! { <Button class="button" {word} {test_id} {on_press} /> }
    }

    pub fn round_button(
        &self,
        icon: &'static str,
        label: Message,
        test_id: &'static str,
        action: Action,
    ) -> Html {
        let (label, on_press) = (self.language.say(label), sends(&self.send, action));
        html! { <Button class="button round" {icon} {label} {test_id} {on_press} /> }
    }

    pub fn way_back(&self) -> Html {
        self.round_button("back", menus::BACK, "back", Action::Go(Screen::Play))
    }
}
