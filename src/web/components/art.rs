//! The drawings, which stand once in the page and are referred to by name.

use yew::prelude::*;

use super::markup::{figure, group};
use super::tag::Tag;
use crate::engine::{Code, Feedback, Kind};
use crate::game::text::{self, Language};

pub fn sprites() -> Html {
    let sprites = concat!(
        include_str!("../../../static/art/flowers.svg"),
        include_str!("../../../static/art/icons.svg"),
        include_str!("../../../static/art/garden.svg"),
    );
    Tag::div("sprites")
        .set("aria-hidden", "true")
        .holding(vec![Html::from_html_unchecked(sprites.into())])
}

pub fn drawing(class: &'static str, name: &str) -> Html {
    let symbol = Tag::fixed("use", &["href"], &[["#", name].concat().into()]).holding(Vec::new());
    Tag::fixed("svg", &["class", "aria-hidden"], &[class.into(), "true".into()])
        .holding(vec![symbol])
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

/// A row of flowers that a screen reader reads out.
pub fn code(language: Language, code: Code) -> Html {
    figure(
        "code",
        text::flowers::row(language, code),
        code.iter().map(|&kind| flower(kind)).collect(),
    )
}

/// The drawings for right place, other place, and a miss.
pub const DOTS: [&str; 3] = ["dot-green", "dot-orange", "dot-red"];
pub const PEGS: [&str; 3] = ["peg-red", "peg-white", "peg-none"];

pub fn sign(class: &'static str, feedback: Feedback) -> Html {
    sign_of(class, feedback, DOTS)
}

/// The dots in a cluster, so that nobody reads them as lined up with the places.
pub fn sign_of(class: &'static str, feedback: Feedback, names: [&str; 3]) -> Html {
    let colours = names.into_iter().zip([feedback.green, feedback.orange, feedback.red]);
    let mut upper = Vec::new();
    for (name, count) in colours {
        upper.extend((0..count).map(|_| drawing("dot", name)));
    }
    let lower = upper.split_off(upper.len().div_ceil(2));
    group(class, vec![group("dots", upper), group("dots", lower)])
}
