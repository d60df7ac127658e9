//! Buttons that send one event.

use yew::prelude::*;

use super::art;
use super::markup::text;
use crate::game::event::Event;
use crate::game::text::Message;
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
    pub fn worded(ui: &Ui, class: &'static str, icon: &str, word: &Message) -> Self {
        Self { class, face: vec![art::icon(icon), text("word", ui.say(word))], ..Self::default() }
    }

    /// An icon alone.
    pub fn round(ui: &Ui, icon: &str, label: &Message) -> Self {
        let label = Some(ui.say(label).into());
        Self { class: "button round", label, face: vec![art::icon(icon)], ..Self::default() }
    }

    pub fn test_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id.into()), ..self }
    }

    pub fn taking_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    pub fn sending(mut self, ui: &Ui, event: Event) -> Html {
        self.face.extend(self.pointed_at.then(|| art::drawing("hand", "hand")));
        html! {
            <button
                type="button"
                class={self.class}
                data-testid={self.test_id}
                data-drags={self.drags}
                data-focus={self.takes_focus.then_some("")}
                aria-label={self.label.clone()}
                title={self.label}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                disabled={!ui.game.accepts(&event)}
                onclick={ui.on_press(event)}
            >
                { self.face }
            </button>
        }
    }
}
