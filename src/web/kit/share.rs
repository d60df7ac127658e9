//! A text on its way out: it can always be copied, since a download may silently fail in a frame.

use yew::prelude::*;

use crate::text::{Language, Message, players};
use crate::web::browser::files;
use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub language: Language,
    pub label: Message,
    /// Called only when the text is wanted.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub shown: bool,
    #[prop_or_default]
    pub file_name: Option<AttrValue>,
    /// What the file holds, if not the text.
    #[prop_or_default]
    pub bytes: Option<Callback<(), Vec<u8>>>,
    /// When it has been copied or saved.
    #[prop_or_default]
    pub on_shared: Option<Callback<()>>,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (language, label) = (props.language, props.language.say(props.label));
    let copied = use_state(|| None::<bool>);
    let on_shared = props.on_shared.clone().unwrap_or_default();
    let copy = {
        let (text, copied) = (props.text.clone(), copied.clone());
        let on_shared = on_shared.clone();
        move |()| {
            let is_copied = files::copy_text(&text.emit(()));
            copied.set(Some(is_copied));
            is_copied.then(|| on_shared.emit(()));
        }
    };
    let save = |name: &AttrValue| {
        let (name, text, bytes) = (name.clone(), props.text.clone(), props.bytes.clone());
        let on_shared = on_shared.clone();
        move |()| {
            let bytes =
                bytes.as_ref().map_or_else(|| text.emit(()).into_bytes(), |bytes| bytes.emit(()));
            files::download_bytes(&name, &bytes).inspect(|()| on_shared.emit(()));
        }
    };
    let onfocusout = {
        let copied = copied.clone();
        move |_| copied.set(copied.filter(|&copied| !copied))
    };
    html! {
        <div class="share" role="group" aria-label={label} {onfocusout}>
            if props.shown || *copied == Some(false) {
                <label>
                    <Text class="caption" text={label} />
                    <textarea readonly=true rows="2" value={props.text.emit(())} />
                </label>
            } else {
                <Text class="caption" text={label} />
            }
            <Button word={language.say(players::COPY)} on_press={copy} />
            if let Some(name) = &props.file_name {
                <Button word={language.say(players::SAVE_FILE)} on_press={save(name)} />
            }
            <span class="copied" role="status">
                if *copied == Some(true) {
                    <Text text={language.say(players::COPIED)} />
                }
            </span>
        </div>
    }
}
