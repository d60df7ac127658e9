//! Progress out and in, as a code and as a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::Transfer;
use crate::game::event::Event;
use crate::game::text::{Message, players};
use crate::web::browser::files;
use crate::web::components::button::Button;
use crate::web::components::code_field::{acting_on, outcome, way_out};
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

fn taking_out(ui: &Ui) -> Html {
    let export = |label: &Message, everyone| {
        Button::plain(ui.language(), "button", label).sending(ui, Event::Export { everyone })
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
        let picker = event.target_unchecked_into::<HtmlInputElement>();
        let send = send.clone();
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
