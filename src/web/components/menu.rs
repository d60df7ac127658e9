//! The frame of the screens that are reached from home.

use yew::prelude::*;

use super::button::Button;
use super::markup::{group, text, title};
use super::tag::Tag;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::text::{Language, Message, menus};
use crate::web::ui::Ui;

/// A bar with the way home, the heading and `corner`, above the `parts`.
pub fn screen(ui: &Ui, heading: &Message, corner: Html, mut parts: Vec<Html>) -> Html {
    let home = Button::round(ui.language(), "home", &menus::HOME)
        .test_id("home")
        .sending(ui, Event::Go(Screen::Home));
    parts.insert(0, bar(home, ui.say(heading), corner));
    group("screen menu", parts)
}

pub fn bar(way_back: Html, heading: &'static str, corner: Html) -> Html {
    group("menu-bar", vec![way_back, title(heading), group("corner", vec![corner])])
}

pub fn labelled(language: Language, class: &'static str, name: &Message, parts: Vec<Html>) -> Html {
    Tag::div(class).named(language.say(name)).holding(parts)
}

/// Buttons of which one is chosen.
pub fn choices(language: Language, name: &Message, buttons: Vec<Html>) -> Html {
    labelled(
        language,
        "choice-group",
        name,
        vec![text("caption", language.say(name)), group("choice-row", buttons)],
    )
}

/// A line of text. With a `value` and no `on_input`, it is only to be read.
pub fn field(
    label: &'static str,
    value: Option<AttrValue>,
    node: NodeRef,
    on_input: Option<Callback<String>>,
) -> Html {
    let readonly = value.is_some() && on_input.is_none();
    let oninput = on_input.map(|send| {
        send.reform(|event: InputEvent| {
            event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
        })
    });
    let input = html! { <input ref={node} {value} {oninput} {readonly} autocomplete="off" spellcheck="false" /> };
    Tag::new("label", "field").holding(vec![text("caption", label), input])
}
