//! The sign beside a row.

use std::iter::repeat_n;

use yew::prelude::*;

use super::art::Drawing;
use crate::engine::Feedback;

/// The drawings for the right place, another place, and a miss.
pub fn dot_pictures(pegs: bool) -> [&'static str; 3] {
    if pegs { ["peg-red", "peg-white", "peg-none"] } else { ["dot-green", "dot-orange", "dot-red"] }
}

/// How many of a sign's dots stand in its upper line, and in its lower.
pub(super) fn line_lengths(dots: usize) -> [usize; 2] {
    [dots.div_ceil(2), dots / 2]
}

#[derive(PartialEq, Properties)]
pub struct DotsProps {
    pub feedback: Feedback,
    /// The board game's pegs, in place of dots.
    #[prop_or_default]
    pub pegs: bool,
    #[prop_or("sign")]
    pub class: &'static str,
}

/// In a cluster, so that nobody reads them as lined up with the places.
#[component]
pub fn Dots(&DotsProps { feedback, pegs, class }: &DotsProps) -> Html {
    let counts = [feedback.green, feedback.orange, feedback.red];
    let colours = dot_pictures(pegs).into_iter().zip(counts);
    let names: Vec<_> = colours.flat_map(|(name, count)| repeat_n(name, count.into())).collect();
    let (upper, lower) = names.split_at(line_lengths(names.len())[0]);
    let line = |names: &[&'static str]| {
        html! {
            <div class="dots">
                for (index, &name) in names.iter().enumerate() {
                    <Drawing key={index} class="dot" {name} />
                }
            </div>
        }
    };
    html! { <div {class}>{ line(upper) }{ line(lower) }</div> }
}
