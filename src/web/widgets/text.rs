//! Words on the screen.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub text: AttrValue,
    #[prop_or("span")]
    pub tag: &'static str,
    #[prop_or_default]
    pub class: &'static str,
}

/// Browsers translate a page by replacing its text nodes, which Yew would go on updating unseen.
/// Keyed by its text, the whole element is replaced instead.
#[component]
pub fn Text(&TextProps { ref text, tag, class }: &TextProps) -> Html {
    html! { <@{tag} key={text.as_str()} {class}>{ text.clone() }</@> }
}

#[derive(PartialEq, Properties)]
pub struct TitleProps {
    pub text: &'static str,
}

/// A screen's heading, which takes the focus when the screen opens.
#[component]
pub fn Title(&TitleProps { text }: &TitleProps) -> Html {
    html! { <h1 class="title" tabindex="-1" data-focus=""><Text {text} /></h1> }
}
