//! A text field that takes effect as it is typed in, and says what is wrong with it meanwhile.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::layout::Errors;
use crate::text::{Language, pages};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub short: bool,
    /// Whether it takes several lines.
    #[prop_or_default]
    pub tall: bool,
    /// Uses the text, and gives its faults.
    pub take: Callback<String, Vec<String>>,
    /// Hears whether it shows a fault, and so not its value.
    #[prop_or_default]
    pub on_fault: Option<Callback<bool>>,
}

#[component]
pub fn Entry(props: &EntryProps) -> Html {
    let field = use_node_ref();
    let typed = use_state(|| None::<AttrValue>);
    let faults = use_state(Vec::new);
    use_effect_with(props.value.clone(), {
        let (field, typed, faults) = (field.clone(), typed.setter(), faults.setter());
        move |_| {
            if field.cast::<Element>().is_some_and(|field| field.matches(":focus") == Ok(false)) {
                typed.set(None);
                faults.set(Vec::new());
            }
        }
    });
    let (value, causes) = (typed.as_ref().unwrap_or(&props.value).clone(), (*faults).clone());
    use_effect_with(!causes.is_empty(), {
        let on_fault = props.on_fault.clone();
        move |&has_fault| {
            let on_fault = on_fault.filter(|_| has_fault).inspect(|on_fault| on_fault.emit(true));
            move || on_fault.into_iter().for_each(|on_fault| on_fault.emit(false))
        }
    });
    let take = props.take.clone();
    let oninput = move |event: InputEvent| {
        let in_line = event.target_dyn_into().map(|line: HtmlInputElement| line.value());
        let text =
            in_line.unwrap_or_else(|| event.target_unchecked_into::<HtmlTextAreaElement>().value());
        // First, or the value's tidied form would come back into the field and move the caret.
        typed.set(Some(text.clone().into()));
        faults.set(take.emit(text));
    };
    html! {
        <div class={if props.short { "entry short" } else { "entry long" }}>
            <label>
                <Text class="caption" text={&props.label} />
                <@{if props.tall { "textarea" } else { "input" }}
                    rows={props.tall.then_some("3")}
                    ref={field}
                    {value}
                    {oninput}
                    aria-invalid={(!causes.is_empty()).then_some("true")}
                    autocomplete="off"
                    spellcheck="false"
                />
            </label>
            <Errors {causes} />
        </div>
    }
}

/// An [`Entry`]'s `take`, for whatever `read` accepts.
pub fn parsing<T: 'static>(
    read: impl Fn(&str) -> Result<T, String> + 'static,
    on_change: Callback<T>,
) -> Callback<String, Vec<String>> {
    Callback::from(move |text: String| {
        Vec::from_iter(read(text.trim()).map(|value| on_change.emit(value)).err())
    })
}

pub fn whole<T: Display + FromStr + PartialOrd>(
    language: Language,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| pages::whole_number(language, range.start(), range.end()))
}
