//! Form controls. Each draws again after a change, so that it shows the state even if that refused it.

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::web::widgets::{Button, Text};

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: AttrValue,
    /// Values with their names.
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub on_change: Callback<T>,
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    let chosen = props.options.iter().position(|(value, _)| *value == props.chosen);
    // A browser ignores `selected` once the user has chosen, and chooses anew when options change.
    use_effect({
        let node = node.clone();
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen.map_or(-1, |index| index as i32));
            }
        }
    });
    let (options, on_change) = (props.options.clone(), props.on_change.clone());
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some((value, _)) = options.get(index as usize) {
            on_change.emit(value.clone());
        }
        redraw.force_update();
    };
    html! {
        <label class="choose">
            <Text class="caption" text={&props.label} />
            <select ref={node} aria-label={&props.label} {onchange}>
                for (index, (_, name)) in props.options.iter().enumerate() {
                    <option key={format!("{index} {name}")}>{ name }</option>
                }
            </select>
        </label>
    }
}

/// The options of a [`Select`] that are their own names.
pub fn numbers<T: ToString>(values: impl Iterator<Item = T>) -> Vec<(T, String)> {
    values.map(|value| (value.to_string(), value)).map(|(name, value)| (value, name)).collect()
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(&CheckboxProps { ref label, checked, ref on_change }: &CheckboxProps) -> Html {
    let (on_change, redraw) = (on_change.clone(), use_force_update());
    let onchange = move |event: Event| {
        on_change.emit(event.target_unchecked_into::<HtmlInputElement>().checked());
        redraw.force_update();
    };
    html! {
        <label class="check">
            <input type="checkbox" {checked} {onchange} />
            <Text text={label} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinesProps {
    pub label: &'static str,
    pub value: AttrValue,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    pub on_change: Callback<String>,
}

#[component]
pub fn Lines(LinesProps { label, value, test_id, on_change }: &LinesProps) -> Html {
    let (on_change, redraw) = (on_change.clone(), use_force_update());
    let oninput = move |event: InputEvent| {
        on_change.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        redraw.force_update();
    };
    html! {
        <div class="entry">
            <label>
                <Text class="caption" text={*label} />
                <textarea {value} {oninput} data-testid={test_id} rows="5" spellcheck="false" />
            </label>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SignButtonProps {
    pub sign: &'static str,
    pub label: AttrValue,
    #[prop_or_default]
    pub disabled: bool,
    pub on_press: Callback<()>,
}

#[component]
pub fn SignButton(
    &SignButtonProps { sign, ref label, disabled, ref on_press }: &SignButtonProps,
) -> Html {
    html! {
        <Button {label} {disabled} {on_press}><span aria-hidden="true">{ sign }</span></Button>
    }
}
