//! A text field that takes effect as it is typed in, and says what is wrong with it meanwhile.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::layout::errors;
use crate::web::components::markup::text;

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// `short` or `long`.
    pub class: &'static str,
    /// Uses the text, and gives its faults.
    pub take: Callback<String, Vec<String>>,
}

#[component]
pub fn Entry(props: &EntryProps) -> Html {
    let field = use_node_ref();
    let typed = use_state(|| None::<(AttrValue, Vec<String>)>);
    use_effect_with(props.value.clone(), {
        let (field, typed) = (field.clone(), typed.clone());
        move |_| {
            if field.cast::<Element>().is_some_and(|field| field.matches(":focus") == Ok(false)) {
                typed.set(None);
            }
        }
    });
    let (value, faults) = (*typed).clone().unwrap_or((props.value.clone(), Vec::new()));
    let take = props.take.clone();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(Some((text.clone().into(), take.emit(text))));
    };
    let invalid = (!faults.is_empty()).then_some("true");
    html! {
        <div class={classes!("entry", props.class)}>
            <label>
                { text("caption", props.label.clone()) }
                <input ref={field} {value} {oninput} aria-invalid={invalid} autocomplete="off" spellcheck="false" />
            </label>
            { errors(faults) }
        </div>
    }
}
