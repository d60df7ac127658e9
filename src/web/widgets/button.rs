//! A button, with an icon, a word, or whatever it is given.

use yew::prelude::*;

use super::art::{Drawing, Icon};
use super::text::Text;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub word: Option<AttrValue>,
    /// For a button whose face does not say all.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    /// For a choice: whether it is the chosen one.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
    /// It does nothing for now, but keeps the focus, which a disabled button would drop.
    #[prop_or_default]
    pub resting: bool,
    #[prop_or_default]
    pub takes_focus: bool,
    /// Whether the tutorial's hand points at it.
    #[prop_or_default]
    pub pointed_at: bool,
    /// What dragging it moves: a flower's letter, or a place's index.
    #[prop_or_default]
    pub drags: Option<AttrValue>,
    pub on_press: Callback<()>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={props.class}
            disabled={props.disabled}
            title={props.label.clone()}
            aria-label={props.label.clone()}
            aria-pressed={props.pressed.map(|pressed| if pressed { "true" } else { "false" })}
            aria-disabled={props.resting.then_some("true")}
            data-testid={props.test_id.clone()}
            data-drags={props.drags.clone()}
            data-focus={props.takes_focus.then_some("")}
            onclick={props.on_press.reform(drop)}
        >
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            { props.children.clone() }
            if let Some(word) = &props.word {
                <Text class="word" text={word.clone()} />
            }
            if props.pointed_at {
                <Drawing class="hand" name="hand" />
            }
        </button>
    }
}

/// An `on_press` that sends this value.
pub fn sends<T: Clone + 'static>(send: &Callback<T>, value: T) -> Callback<()> {
    send.reform(move |()| value.clone())
}
