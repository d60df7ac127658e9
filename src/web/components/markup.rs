//! Plain elements. Each `html!` expands to much code, so sharing these keeps the download small.

use yew::prelude::*;

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ children }</div> }
}

pub fn text(class: &'static str, content: impl Into<AttrValue>) -> Html {
    keyed_text("span", class, content.into())
}

pub fn paragraph(class: &'static str, content: impl Into<AttrValue>) -> Html {
    keyed_text("p", class, content.into())
}

/// A screen's heading, which takes the focus when the screen opens.
pub fn title(content: &'static str) -> Html {
    html! { <h1 class="title" tabindex="-1" data-focus="">{ text("", content) }</h1> }
}

/// Text for screen readers alone.
pub fn unseen(content: impl Into<AttrValue>) -> Html {
    text("unseen", content)
}

/// Pictures that a screen reader reads as one sentence.
pub fn figure(class: &'static str, label: String, children: Vec<Html>) -> Html {
    html! { <div {class} role="img" aria-label={label}>{ children }</div> }
}

/// Browsers translate a page by replacing its text nodes, which Yew would go on updating unseen.
/// Keyed by its text, the whole element is replaced instead.
fn keyed_text(tag: &'static str, class: &'static str, content: AttrValue) -> Html {
    let key = [class, &content].concat();
    html! { <@{tag} {class} {key}>{ content }</@> }
}
