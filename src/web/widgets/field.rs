//! A line of text.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: &'static str,
    /// Without it, the field keeps what is typed.
    #[prop_or_default]
    pub value: Option<AttrValue>,
    /// Without it, a value is only to be read.
    #[prop_or_default]
    pub on_input: Option<Callback<String>>,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Field(FieldProps { label, value, on_input, node }: &FieldProps) -> Html {
    let redraw = use_force_update();
    let readonly = value.is_some() && on_input.is_none();
    let oninput = on_input.clone().map(|on_input| {
        move |event: InputEvent| {
            on_input.emit(event.target_unchecked_into::<HtmlInputElement>().value());
            // What was refused changes no property, and must go from the field all the same.
            redraw.force_update();
        }
    });
    html! {
        <label class="field">
            <Text class="caption" text={*label} />
            <input
                ref={node}
                value={value.clone()}
                {oninput}
                {readonly}
                autocomplete="off"
                spellcheck="false"
            />
        </label>
    }
}
