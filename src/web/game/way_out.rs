//! A code in a field, with the buttons that take it out.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::Transfer;
use crate::game::event::Event;
use crate::game::wording;
use crate::text::{Language, Message, players};
use crate::web::browser::files;
use crate::web::widgets::{Button, Field, Text};

#[derive(PartialEq, Properties)]
pub struct WayOutProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub label: Message,
    pub text: AttrValue,
    /// With it, the text can be saved too.
    #[prop_or_default]
    pub file_name: Option<AttrValue>,
}

#[component]
pub fn WayOut(props: &WayOutProps) -> Html {
    let (language, node) = (props.language, use_node_ref());
    let copy = {
        let (node, send) = (node.clone(), props.send.clone());
        move |()| {
            if node.cast::<HtmlInputElement>().is_some_and(|field| files::copy(&field)) {
                send.emit(Event::Copied);
            }
        }
    };
    let save = |name: &AttrValue| {
        let (name, text) = (name.clone(), props.text.clone());
        move |()| files::download(&name, &text.as_str().into()).unwrap_or_default()
    };
    html! {
        <div class="way-out">
            <Field label={language.say(props.label)} value={&props.text} {node} />
            <Button class="button" word={language.say(players::COPY)} on_press={copy} />
            if let Some(name) = &props.file_name {
                <Button
                    class="button"
                    word={language.say(players::SAVE_FILE)}
                    on_press={save(name)}
                />
            }
        </div>
    }
}

/// What came of copying or bringing in. A screen reader says it as soon as it changes.
pub fn outcome(language: Language, transfer: Option<&Transfer>) -> Html {
    let test_id = match transfer {
        Some(Transfer::Imported { .. }) => Some("imported"),
        Some(Transfer::Refused(_)) => Some("error"),
        _ => None,
    };
    html! {
        <div role="alert" data-testid={test_id}>
            if let Some(transfer) = transfer {
                <Text tag="p" class="tray" text={wording::transfer(language, transfer)} />
            }
        </div>
    }
}
