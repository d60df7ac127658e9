//! The screens beside the board, and their groups of choices.

use yew::prelude::*;

use super::text::{Text, Title};

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub way_back: Html,
    pub title: &'static str,
    #[prop_or_default]
    pub corner: Html,
    pub children: Html,
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    html! {
        <div class="screen menu">
            <div class="menu-bar">
                { props.way_back.clone() }
                <Title text={props.title} />
                <div class="corner">{ props.corner.clone() }</div>
            </div>
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub label: &'static str,
    /// Buttons, of which one is chosen.
    pub children: Html,
}

#[component]
pub fn Choices(&ChoicesProps { label, ref children }: &ChoicesProps) -> Html {
    html! {
        <div class="choice-group" role="group" aria-label={label}>
            <Text class="caption" text={label} />
            <div class="choice-row">{ children.clone() }</div>
        </div>
    }
}
