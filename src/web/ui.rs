//! What every screen is given: the game to draw, and the way to send it events.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Game;
use crate::game::event::Event;
use crate::game::text::{Language, Message};

#[derive(Clone)]
pub struct Ui {
    pub game: Rc<Game>,
    /// Whether the device has a voice for the game's language.
    pub can_speak: bool,
    pub links_to_pages: bool,
    pub send: Callback<Event>,
}

impl Ui {
    pub fn language(&self) -> Language {
        self.game.language()
    }

    pub fn say(&self, message: &Message) -> &'static str {
        message.get(self.language())
    }

    pub fn on_press(&self, event: Event) -> Callback<MouseEvent> {
        self.send.reform(move |_| event.clone())
    }
}
