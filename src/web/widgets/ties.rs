//! The lines from a row's flowers to the dots that they must get. The style sheet draws them.

use yew::prelude::*;

use super::art::Drawing;
use super::dots::line_lengths;
use crate::game::ties::{Colour, Tie};

#[derive(PartialEq, Properties)]
pub struct TiesProps {
    pub ties: Vec<Tie>,
    pub places: usize,
}

#[component]
pub fn Ties(&TiesProps { ref ties, places }: &TiesProps) -> Html {
    html! { for tie in ties { { line(tie, places) } } }
}

fn line(&Tie { place, colour, dot }: &Tie, places: usize) -> Html {
    let (name, dots): (_, &[_]) = match colour {
        Colour::Green => ("green", &["dot-green"]),
        Colour::Orange => ("orange", &["dot-orange"]),
        Colour::Red => ("red", &["dot-red"]),
        Colour::GreenOrOrange => ("either", &["dot-green", "dot-orange"]),
    };
    let [upper, lower] = line_lengths(places);
    let (side, index, length) =
        if dot < upper { ("top", dot, upper) } else { ("bottom", dot - upper, lower) };
    // In half dots from the sign's middle.
    let shift = 2 * index as isize + 1 - length as isize;
    html! {
        <div
            key={place}
            class="tie"
            data-colour={name}
            data-place={(place + 1).to_string()}
            data-side={side}
            data-shift={shift.to_string()}
        >
            <div class="tie-dots">for &name in dots { <Drawing key={name} class="dot" {name} /> }</div>
        </div>
    }
}
