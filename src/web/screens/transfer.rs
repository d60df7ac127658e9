//! Progress out and in, as a code and as a file.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game;
use crate::game::event::Event;
use crate::game::text::{Message, players};
use crate::web::browser::files;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, paragraph, text};
use crate::web::components::menu;
use crate::web::ui::Ui;

const FILE_NAME: &str = "petalogic-progress.txt";

#[derive(Default)]
pub struct Transfer {
    exported: NodeRef,
    pasted: AttrValue,
    copied: bool,
}

pub enum Action {
    Paste(String),
    Copy,
    Download,
    Import,
    Open(Option<web_sys::File>),
}

impl Component for Transfer {
    type Message = Action;
    type Properties = Ui;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, before: &Ui) -> bool {
        self.copied &= context.props().game.transfer == before.game.transfer;
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let (send, field) =
            (context.props().send.clone(), self.exported.cast::<HtmlInputElement>());
        match action {
            Action::Paste(code) => self.pasted = code.into(),
            Action::Copy => self.copied = field.is_some_and(|field| files::copy(&field)),
            Action::Download => {
                field.and_then(|field| files::download(FILE_NAME, &field.value()));
            }
            Action::Import => send.emit(Event::Import(Ok(Rc::from(self.pasted.as_str())))),
            Action::Open(Some(file)) => yew::platform::spawn_local(async move {
                send.emit(Event::Import(files::read(file).await))
            }),
            Action::Open(None) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (ui, link) = (context.props(), context.link());
        let word = |word: &Message| vec![text("word", ui.say(word))];
        let act = |label: &Message, action: fn() -> Action| {
            html! { <button type="button" class="button" onclick={link.callback(move |_| action())}>{ word(label) }</button> }
        };
        let export = |label: &Message, everyone| {
            Button { class: "button", face: word(label), ..Button::default() }
                .sending(ui, Event::Export { everyone })
        };
        let mut out = vec![
            paragraph("", ui.say(&players::TAKE_OUT)),
            group(
                "buttons",
                vec![export(&players::THIS_PLAYER, false), export(&players::EVERYONE, true)],
            ),
        ];
        let (test_id, outcome) = match &ui.game.transfer {
            Some(game::Transfer::Exported(code)) => {
                out.push(menu::field(
                    ui.say(&players::CODE),
                    AttrValue::Rc(code.clone()),
                    self.exported.clone(),
                    None,
                ));
                out.push(group(
                    "buttons",
                    vec![
                        act(&players::COPY, || Action::Copy),
                        act(&players::SAVE_FILE, || Action::Download),
                    ],
                ));
                (None, self.copied.then(|| players::COPIED.fill(ui.language(), [])))
            }
            Some(game::Transfer::Imported { players, new_answers }) => (
                Some("imported"),
                Some(players::IMPORTED.fill(ui.language(), [players, new_answers])),
            ),
            Some(game::Transfer::Refused(cause)) => {
                (Some("error"), Some(players::refused_code(ui.language(), *cause)))
            }
            None => (None, None),
        };
        let on_file = link.callback(|event: web_sys::Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            let file = picker.files().and_then(|files| files.get(0));
            // So that choosing the same file again is noticed.
            picker.set_value("");
            Action::Open(file)
        });
        let open = html! { <label class="button">{ word(&players::OPEN_FILE) }<input type="file" onchange={on_file} /></label> };
        let into = vec![
            menu::field(
                ui.say(&players::BRING_IN),
                self.pasted.clone(),
                NodeRef::default(),
                Some(link.callback(Action::Paste)),
            ),
            group("buttons", vec![act(&players::IMPORT, || Action::Import), open]),
        ];
        let outcome = html! { <div role="alert" data-testid={test_id}>{ outcome.map(|words| paragraph("tray", words)) }</div> };
        menu::screen(
            ui,
            &players::TRANSFER,
            Html::default(),
            vec![group("panel card", out), outcome, group("panel card", into)],
        )
    }
}
