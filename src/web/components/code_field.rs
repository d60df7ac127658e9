//! A code in a field, with the buttons that take it out or in.

use crate::game::event::Event;
use crate::game::text::{Message, players};
use crate::web::browser::files;
use crate::web::components::button::Button;
use crate::web::components::markup::{alert, group, paragraph};
use crate::web::components::menu;
use crate::web::ui::Ui;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub type Act = Box<dyn Fn(&HtmlInputElement) -> Option<Event>>;

pub fn outcome(test_id: Option<&'static str>, words: Option<String>) -> Html {
    alert(test_id, words.map(|words| paragraph("tray", words)).unwrap_or_default())
}

/// A text to copy, and with a `file_name`, to save.
pub fn way_out(ui: &Ui, label: &Message, content: AttrValue, file_name: Option<String>) -> Html {
    let field = NodeRef::default();
    let mut parts = vec![
        menu::field(ui.say(label), Some(content), field.clone(), None),
        acting_on(
            ui,
            &field,
            &players::COPY,
            Box::new(|field| files::copy(field).then_some(Event::Copied)),
        ),
    ];
    if let Some(name) = file_name {
        let save =
            move |field: &HtmlInputElement| files::download(&name, &field.value().into()).and(None);
        parts.push(acting_on(ui, &field, &players::SAVE_FILE, Box::new(save)));
    }
    group("way-out", parts)
}

/// A button that does something with a field's text.
pub fn acting_on(ui: &Ui, field: &NodeRef, label: &Message, act: Act) -> Html {
    let (field, send) = (field.clone(), ui.send.clone());
    let onclick = move |_: MouseEvent| {
        if let Some(event) = field.cast().and_then(|field| act(&field)) {
            send.emit(event);
        }
    };
    Button::plain(ui.language(), "button", label).calling(Some(onclick.into()))
}
