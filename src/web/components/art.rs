//! The drawings, which stand once in the page and are referred to by name.

use yew::prelude::*;

use super::markup::group;
use crate::engine::{Feedback, Kind};

const SPRITES: &str = concat!(
    "<div class=\"sprites\" aria-hidden=\"true\">",
    include_str!("../../../static/art/flowers.svg"),
    include_str!("../../../static/art/icons.svg"),
    "</div>",
);

pub fn sprites() -> Html {
    Html::from_html_unchecked(AttrValue::Static(SPRITES))
}

pub fn drawing(class: &'static str, name: &str) -> Html {
    let href = ["#", name].concat();
    html! { <svg {class} aria-hidden="true"><use {href} /></svg> }
}

pub fn icon(name: &str) -> Html {
    drawing("icon", &["icon-", name].concat())
}

pub fn flower(kind: Kind) -> Html {
    drawing("flower", &format!("flower-{kind}"))
}

pub fn flowers(class: &'static str, kinds: &[Kind]) -> Html {
    group(class, kinds.iter().map(|&kind| flower(kind)).collect())
}

/// The dots in a cluster, so that nobody reads them as lined up with the places.
pub fn sign(feedback: Feedback) -> Html {
    let colours =
        [("dot-green", feedback.green), ("dot-orange", feedback.orange), ("dot-red", feedback.red)];
    let mut upper = Vec::new();
    for (name, count) in colours {
        upper.extend((0..count).map(|_| drawing("dot", name)));
    }
    let lower = upper.split_off(upper.len().div_ceil(2));
    group("sign", vec![group("dots", upper), group("dots", lower)])
}
