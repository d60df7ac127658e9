//! Buttons that send one event.

use yew::prelude::*;

use super::art;
use super::markup::text;
use super::tag::Tag;
use crate::game::event::Event;
use crate::game::text::{Language, Message};
use crate::web::ui::Ui;

#[derive(Default)]
pub struct Button {
    pub class: &'static str,
    pub test_id: Option<AttrValue>,
    /// For a button whose face does not say all.
    pub label: Option<AttrValue>,
    /// For a choice: whether it is the chosen one.
    pub pressed: Option<bool>,
    pub takes_focus: bool,
    /// Whether the tutorial's hand points at it.
    pub pointed_at: bool,
    /// What dragging it moves: a flower's letter, or a place's index.
    pub drags: Option<AttrValue>,
    pub face: Vec<Html>,
}

impl Button {
    /// An icon with a word beside it.
    pub fn worded(language: Language, class: &'static str, icon: &str, word: &Message) -> Self {
        Self {
            class,
            face: vec![art::icon(icon), text("word", language.say(word))],
            ..Self::default()
        }
    }

    /// A word alone.
    pub fn plain(language: Language, class: &'static str, word: &Message) -> Self {
        Self { class, face: vec![text("word", language.say(word))], ..Self::default() }
    }

    /// An icon alone.
    pub fn round(language: Language, icon: &str, label: &Message) -> Self {
        let label = Some(language.say(label).into());
        Self { class: "button round", label, face: vec![art::icon(icon)], ..Self::default() }
    }

    pub fn test_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id.into()), ..self }
    }

    pub fn taking_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    pub fn sending(self, ui: &Ui, event: Event) -> Html {
        self.calling(ui.game.accepts(&event).then(|| ui.on_press(event)))
    }

    /// Disabled if there is nothing to call.
    pub fn calling(mut self, on_press: Option<Callback<MouseEvent>>) -> Html {
        self.face.extend(self.pointed_at.then(|| art::drawing("hand", "hand")));
        Tag::new("button", self.class)
            .set("type", "button")
            .maybe("data-testid", self.test_id)
            .maybe("data-drags", self.drags)
            .flag("data-focus", self.takes_focus)
            .maybe("aria-label", self.label.clone())
            .maybe("title", self.label)
            .maybe(
                "aria-pressed",
                self.pressed.map(|pressed| if pressed { "true" } else { "false" }.into()),
            )
            .flag("disabled", on_press.is_none())
            .on_click(on_press.unwrap_or_default())
            .holding(self.face)
    }
}
