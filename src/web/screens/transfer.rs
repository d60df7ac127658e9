//! Progress out and in, as a code and as a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::Transfer;
use crate::game::event::Event;
use crate::game::text::{Message, players};
use crate::web::browser::files;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::components::menu;
use crate::web::components::tag::Tag;
use crate::web::ui::Ui;

const FILE_NAME: &str = "petalogic-progress.txt";

pub fn view(ui: &Ui) -> Html {
    let language = ui.language();
    let outcome = match &ui.game.transfer {
        Some(Transfer::Copied) => outcome(None, Some(players::COPIED.fill(language, []))),
        Some(Transfer::Imported { players, new_answers }) => outcome(
            Some("imported"),
            Some(players::IMPORTED.fill(language, [players, new_answers])),
        ),
        Some(Transfer::Refused(cause)) => {
            outcome(Some("error"), Some(players::refused_code(language, *cause)))
        }
        None => outcome(None, None),
    };
    menu::screen(
        ui,
        &players::TRANSFER,
        Html::default(),
        vec![taking_out(ui), outcome, bringing_in(ui)],
    )
}

pub fn outcome(test_id: Option<&'static str>, words: Option<String>) -> Html {
    let words = words.map(|words| paragraph("tray", words));
    Tag::div("")
        .set("role", "alert")
        .maybe("data-testid", test_id.map(Into::into))
        .holding(vec![words.unwrap_or_default()])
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

type Act = Box<dyn Fn(&HtmlInputElement) -> Option<Event>>;

fn taking_out(ui: &Ui) -> Html {
    let export = |label: &Message, everyone| {
        Button { class: "button", face: vec![text("word", ui.say(label))], ..Button::default() }
            .sending(ui, Event::Export { everyone })
    };
    let mut parts = vec![
        paragraph("", ui.say(&players::TAKE_OUT)),
        group(
            "buttons",
            vec![export(&players::THIS_PLAYER, false), export(&players::EVERYONE, true)],
        ),
    ];
    if let Some(code) = ui.game.exported.clone() {
        parts.push(way_out(ui, &players::CODE, AttrValue::Rc(code), Some(FILE_NAME.to_owned())));
    }
    group("panel card", parts)
}

fn bringing_in(ui: &Ui) -> Html {
    let (field, send) = (NodeRef::default(), ui.send.clone());
    let on_file = move |event: web_sys::Event| {
        let (picker, send) = (event.target_unchecked_into::<HtmlInputElement>(), send.clone());
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            yew::platform::spawn_local(
                async move { send.emit(Event::Import(files::read(file).await)) },
            );
        }
        // So that choosing the same file again is noticed.
        picker.set_value("");
    };
    let listener = std::rc::Rc::new(html::onchange::Wrapper::new(on_file.into()));
    let picker = Tag::new("input", "").set("type", "file").on(listener);
    let buttons = vec![
        acting_on(
            ui,
            &field,
            &players::IMPORT,
            Box::new(|field| Some(Event::Import(Ok(field.value().into())))),
        ),
        Tag::new("label", "button")
            .holding(vec![text("word", ui.say(&players::OPEN_FILE)), picker.holding(Vec::new())]),
    ];
    group(
        "panel card",
        vec![menu::field(ui.say(&players::BRING_IN), None, field, None), group("buttons", buttons)],
    )
}

/// A button that does something with a field's text.
fn acting_on(ui: &Ui, field: &NodeRef, label: &Message, act: Act) -> Html {
    let (field, send) = (field.clone(), ui.send.clone());
    let onclick = move |_: MouseEvent| {
        if let Some(event) = field.cast().and_then(|field| act(&field)) {
            send.emit(event);
        }
    };
    Button { class: "button", face: vec![text("word", ui.say(label))], ..Button::default() }
        .calling(Some(onclick.into()))
}
