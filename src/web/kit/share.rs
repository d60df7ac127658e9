//! A text on its way out: it can always be copied, since a download may silently fail in a frame.

use yew::prelude::*;

use super::form::button;
use crate::game::text::{Language, Message, players};
use crate::web::browser::files;
use crate::web::components::markup::text;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub language: Language,
    pub label: AttrValue,
    /// Called only when the text is wanted.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub shown: bool,
    #[prop_or_default]
    pub file_name: Option<String>,
    /// What the file holds, if not the text.
    #[prop_or_default]
    pub bytes: Option<Callback<(), Vec<u8>>>,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let language = props.language;
    let copied = use_state(|| None::<bool>);
    let copy = {
        let (text, copied) = (props.text.clone(), copied.clone());
        move |_| copied.set(Some(files::copy_text(&text.emit(()))))
    };
    let save = props.file_name.clone().map(|name| {
        let bytes = props.bytes.clone();
        let text = props.text.clone();
        let save = move |_| {
            files::download_bytes(
                &name,
                &bytes.as_ref().map_or_else(|| text.emit(()).into_bytes(), |bytes| bytes.emit(())),
            );
        };
        button(language.say(&players::SAVE_FILE), save.into())
    });
    let onfocusout = {
        let copied = copied.clone();
        move |_| copied.set(copied.filter(|&copied| !copied))
    };
    html! {
        <div class="share" role="group" aria-label={props.label.clone()} {onfocusout}>
            if props.shown || *copied == Some(false) {
                <label>
                    { text("caption", props.label.clone()) }
                    <textarea readonly=true rows="2" value={props.text.emit(())} />
                </label>
            } else {
                { text("caption", props.label.clone()) }
            }
            { button(language.say(&players::COPY), copy.into()) }
            { save }
            <span class="copied" role="status">{ (*copied == Some(true)).then(|| text("", language.say(&players::COPIED))) }</span>
        </div>
    }
}

/// A text to copy or to save.
pub fn file(
    language: Language,
    label: &Message,
    name: impl Into<String>,
    text: impl Fn() -> String + 'static,
) -> Html {
    let label = language.say(label);
    html! { <Share {language} {label} file_name={name.into()} text={move |()| text()} /> }
}
