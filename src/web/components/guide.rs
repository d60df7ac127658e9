//! The bee's speech bubble, which takes the key's place during a hint or while crossing out.

use yew::prelude::*;

use super::art;
use super::button::Button;
use super::markup::{group, paragraph};
use super::tag::Tag;
use crate::game::event::Event;
use crate::game::text::{help, voice};
use crate::game::turn::Turn;
use crate::web::ui::Ui;

pub fn view(ui: &Ui, turn: &Turn) -> Option<Html> {
    let words = speech(voice::guide(ui.language(), turn)?);
    let close = Button::round(ui.language(), "close", &help::CLOSE)
        .test_id("close-guide")
        .sending(ui, Event::CloseGuide);
    Some(group("guide card", vec![art::drawing("bee", "bee"), words, close]))
}

/// A long explanation scrolls, so the keyboard must be able to reach it.
pub fn speech(words: String) -> Html {
    Tag::div("speech")
        .key(&words)
        .set("tabindex", "0")
        .set("role", "note")
        .set("data-testid", "explanation")
        .holding(vec![paragraph("", words)])
}
