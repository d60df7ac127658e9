//! A button that asks once more.

use yew::prelude::*;

use super::form::{button, styled_button};
use crate::game::text::{Language, pages};
use crate::web::components::markup::group;

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub language: Language,
    pub label: &'static str,
    pub sure: &'static str,
    pub on_confirm: Callback<()>,
}

/// Cancel takes the first button's place, so a double press does no harm.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let asking = use_state(|| false);
    let set = |to| {
        let asking = asking.clone();
        Callback::from(move |_| asking.set(to))
    };
    if !*asking {
        return group("controls", vec![styled_button("danger", props.label, Some(set(true)))]);
    }
    let (close, on_confirm) = (set(false), props.on_confirm.clone());
    let confirm = move |press| {
        on_confirm.emit(());
        close.emit(press);
    };
    group(
        "controls confirm",
        vec![
            button(props.language.say(&pages::CANCEL), set(false)),
            styled_button("danger", props.sure, Some(confirm.into())),
        ],
    )
}
