//! Progress out and in, as a code and as a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::{self, event::Event};
use crate::text::{Language, players};
use crate::web::browser::files;
use crate::web::game::menu_screen::MenuScreen;
use crate::web::game::way_out::{WayOut, outcome};
use crate::web::widgets::{Button, Field, Text, sends};

const FILE_NAME: &str = "petalogic-progress.txt";

#[derive(PartialEq, Properties)]
pub struct TransferProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub exported: Option<AttrValue>,
    pub transfer: Option<game::Transfer>,
}

#[component]
pub fn Transfer(
    &TransferProps { language, ref send, ref exported, ref transfer }: &TransferProps,
) -> Html {
    let node = use_node_ref();
    let bring_in = {
        let node = node.clone();
        send.reform(move |()| {
            let typed = node.cast::<HtmlInputElement>().map(|field| field.value());
            Event::Import(Ok(typed.unwrap_or_default().into()))
        })
    };
    let open_file = {
        let send = send.clone();
        move |event: web_sys::Event| read_chosen_file(event.target_unchecked_into(), send.clone())
    };
    let export = |word, everyone| {
        let on_press = sends(send, Event::Export { everyone });
        html! { <Button class="button" word={language.say(word)} {on_press} /> }
    };
    html! {
        <MenuScreen {language} {send} title={players::TRANSFER}>
            <div class="panel card">
                <Text tag="p" text={language.say(players::TAKE_OUT)} />
                <div class="buttons">
                    { export(players::THIS_PLAYER, false) }
                    { export(players::EVERYONE, true) }
                </div>
                if let Some(text) = exported {
                    <WayOut {language} {send} label={players::CODE} {text} file_name={FILE_NAME} />
                }
            </div>
            { outcome(language, transfer.as_ref()) }
            <div class="panel card">
                <Field label={language.say(players::BRING_IN)} {node} />
                <div class="buttons">
                    <Button
                        class="button"
                        word={language.say(players::IMPORT)}
                        on_press={bring_in}
                    />
                    <label class="button">
                        <Text class="word" text={language.say(players::OPEN_FILE)} />
                        <input type="file" onchange={open_file} />
                    </label>
                </div>
            </div>
        </MenuScreen>
    }
}

fn read_chosen_file(picker: HtmlInputElement, send: Callback<Event>) {
    if let Some(file) = picker.files().and_then(|files| files.get(0)) {
        yew::platform::spawn_local(
            async move { send.emit(Event::Import(files::read(file).await)) },
        );
    }
    // So that choosing the same file again is noticed.
    picker.set_value("");
}
