//! The drawings, which stand once in the page and are referred to by name.

use yew::prelude::*;

use super::markup::group;
use crate::drawing;
use crate::engine::{Feedback, Kind};

pub fn sprites() -> Html {
    let sprites = [
        drawing::FLOWERS,
        include_str!("../../../static/art/icons.svg"),
        include_str!("../../../static/art/garden.svg"),
    ]
    .concat();
    html! { <div class="sprites" aria-hidden="true">{ Html::from_html_unchecked(sprites.into()) }</div> }
}

pub fn drawing(class: &'static str, name: &str) -> Html {
    let href = ["#", name].concat();
    html! { <svg {class} aria-hidden="true"><use {href} /></svg> }
}

pub fn icon(name: &str) -> Html {
    drawing("icon", &["icon-", name].concat())
}

pub fn flower(kind: Kind) -> Html {
    flower_as("flower", kind)
}

pub fn flower_as(class: &'static str, kind: Kind) -> Html {
    drawing(class, &format!("flower-{kind}"))
}

pub fn flowers(class: &'static str, kinds: &[Kind]) -> Html {
    group(class, kinds.iter().map(|&kind| flower(kind)).collect())
}

/// The dots in a cluster, so that nobody reads them as lined up with the places.
pub fn sign(class: &'static str, feedback: Feedback) -> Html {
    let colours =
        [("dot-green", feedback.green), ("dot-orange", feedback.orange), ("dot-red", feedback.red)];
    let mut upper = Vec::new();
    for (name, count) in colours {
        upper.extend((0..count).map(|_| drawing("dot", name)));
    }
    let lower = upper.split_off(upper.len().div_ceil(2));
    group(class, vec![group("dots", upper), group("dots", lower)])
}
