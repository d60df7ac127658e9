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
use crate::web::ui::Ui;

const FILE_NAME: &str = "petalogic-progress.txt";

pub fn view(ui: &Ui) -> Html {
    let language = ui.language();
    let (test_id, outcome) = match &ui.game.transfer {
        Some(Transfer::Exported { copied: true, .. }) => {
            (None, Some(players::COPIED.fill(language, [])))
        }
        Some(Transfer::Imported { players, new_answers }) => {
            (Some("imported"), Some(players::IMPORTED.fill(language, [players, new_answers])))
        }
        Some(Transfer::Refused(cause)) => {
            (Some("error"), Some(players::refused_code(language, *cause)))
        }
        _ => (None, None),
    };
    let outcome = html! {
        <div role="alert" data-testid={test_id}>{ outcome.map(|words| paragraph("tray", words)) }</div>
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
    if let Some(Transfer::Exported { code, .. }) = &ui.game.transfer {
        let field = NodeRef::default();
        let copy = acting_on(ui, &field, &players::COPY, |field| {
            files::copy(field).then_some(Event::Copied)
        });
        let save = acting_on(ui, &field, &players::SAVE_FILE, |field| {
            files::download(FILE_NAME, &field.value()).and(None)
        });
        parts.push(menu::field(
            ui.say(&players::CODE),
            Some(AttrValue::Rc(code.clone())),
            field,
            None,
        ));
        parts.push(group("buttons", vec![copy, save]));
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
    let buttons = vec![
        acting_on(ui, &field, &players::IMPORT, |field| {
            Some(Event::Import(Ok(field.value().into())))
        }),
        html! {
            <label class="button">
                { text("word", ui.say(&players::OPEN_FILE)) }
                <input type="file" onchange={on_file} />
            </label>
        },
    ];
    group(
        "panel card",
        vec![menu::field(ui.say(&players::BRING_IN), None, field, None), group("buttons", buttons)],
    )
}

/// A button that does something with a field's text.
fn acting_on(
    ui: &Ui,
    field: &NodeRef,
    label: &Message,
    act: fn(&HtmlInputElement) -> Option<Event>,
) -> Html {
    let (field, send) = (field.clone(), ui.send.clone());
    let onclick = move |_: MouseEvent| {
        if let Some(event) = field.cast().and_then(|field| act(&field)) {
            send.emit(event);
        }
    };
    html! { <button type="button" class="button" {onclick}>{ text("word", ui.say(label)) }</button> }
}
