//! A button that asks once more.

use yew::prelude::*;

use crate::text::{Language, class, pages};
use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub language: Language,
    pub word: &'static str,
    /// Gives what will happen.
    pub describe: Callback<(), String>,
    pub on_confirm: Callback<()>,
}

/// Cancel takes the first button's place, so a double press does no harm.
#[component]
pub fn Confirm(
    &ConfirmProps { language, word, ref describe, ref on_confirm }: &ConfirmProps,
) -> Html {
    let state = use_state(|| false);
    let asking = *state;
    let toggle = Callback::from(move |()| state.set(!asking));
    let confirm = {
        let close = toggle.clone();
        on_confirm.reform(move |()| close.emit(()))
    };
    html! {
        <div class={if asking { "controls confirm" } else { "controls" }}>
            <Button
                class={if asking { "" } else { "danger" }}
                word={if asking { language.say(pages::CANCEL) } else { word }}
                on_press={toggle}
            />
            if asking {
                <Button class="danger" word={language.say(class::YES)} on_press={confirm} />
                <div class="touched" role="alert" data-testid="touched">
                    <Text tag="p" text={describe.emit(())} />
                </div>
            }
        </div>
    }
}
