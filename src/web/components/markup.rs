//! Plain elements.

use yew::prelude::*;

use super::tag::Tag;

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    Tag::fixed("div", &["class"], &[class.into()]).holding(children)
}

pub fn text(class: &'static str, content: impl Into<AttrValue>) -> Html {
    keyed_text("span", class, content.into())
}

pub fn paragraph(class: &'static str, content: impl Into<AttrValue>) -> Html {
    keyed_text("p", class, content.into())
}

/// A screen's heading, which takes the focus when the screen opens.
pub fn title(content: &'static str) -> Html {
    Tag::new("h1", "title")
        .set("tabindex", "-1")
        .flag("data-focus", true)
        .holding(vec![text("", content)])
}

/// Text for screen readers alone.
pub fn unseen(content: impl Into<AttrValue>) -> Html {
    text("unseen", content)
}

/// Pictures that a screen reader reads as one sentence.
pub fn figure(class: &'static str, label: String, children: Vec<Html>) -> Html {
    Tag::div(class).set("role", "img").with("aria-label", label).holding(children)
}

/// Browsers translate a page by replacing its text nodes, which Yew would go on updating unseen.
/// Keyed by its text, the whole element is replaced instead.
pub fn keyed_text(tag: &'static str, class: &'static str, content: AttrValue) -> Html {
    let key = [class, &content].concat();
    Tag::fixed(tag, &["class"], &[class.into()]).key(&key).holding(vec![content.into()])
}

/// A screen reader says its content as soon as that changes.
pub fn alert(test_id: Option<&'static str>, content: Html) -> Html {
    Tag::div("")
        .set("role", "alert")
        .maybe("data-testid", test_id.map(Into::into))
        .holding(vec![content])
}

/// Yew pairs a list's children from the end. Padded to one length, each stays with its element.
pub fn padded(mut children: Vec<Html>, length: usize) -> Vec<Html> {
    children.resize(length.max(children.len()), Html::default());
    children
}
