//! A real form, so that Enter sends it and a password manager can fill it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    /// The button's.
    pub word: &'static str,
    pub test_id: &'static str,
    pub on_submit: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Form(FormProps { word, test_id, on_submit, children }: &FormProps) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="controls" {onsubmit}>
            { children.clone() }
            <button class="main" type="submit" data-testid={*test_id}><Text class="word" text={*word} /></button>
        </form>
    }
}

/// `autocomplete` also says whether it is a password.
pub fn field(
    label: &'static str,
    test_id: &'static str,
    autocomplete: &'static str,
    node: &NodeRef,
) -> Html {
    let kind = if autocomplete.ends_with("password") { "password" } else { "text" };
    html! {
        <div class="entry">
            <label>
                <Text class="caption" text={label} />
                <input ref={node} type={kind} {autocomplete} required=true autocapitalize="off" spellcheck="false" data-testid={test_id} />
            </label>
        </div>
    }
}

pub fn typed(node: &NodeRef) -> String {
    node.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
}

pub fn clear(node: &NodeRef) {
    node.cast::<HtmlInputElement>().inspect(|input| input.set_value(""));
}
