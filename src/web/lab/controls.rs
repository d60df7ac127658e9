//! The lab's plain buttons.

use yew::prelude::*;

use crate::web::components::markup::text;

pub fn button(word: &'static str, on_press: Callback<MouseEvent>) -> Html {
    html! { <button type="button" onclick={on_press}>{ text("", word) }</button> }
}

/// A button with a sign on it, disabled if it has nothing to do.
pub fn sign_button(
    sign: &'static str,
    label: String,
    on_press: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <button type="button" aria-label={label.clone()} title={label} disabled={on_press.is_none()} onclick={on_press}>
            <span aria-hidden="true">{ sign }</span>
        </button>
    }
}
