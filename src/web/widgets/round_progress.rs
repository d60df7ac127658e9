//! The round as a flower bed: a seed for each puzzle to come, and a flower for each one solved.

use std::rc::Rc;

use yew::prelude::*;

use super::art::{Drawing, Flower};
use super::avatar::Avatar;
use super::text::Text;
use crate::engine::Kind;
use crate::game::log::Entry;
use crate::game::player::Picture;
use crate::text::{Language, play};

/// A longer round is shown a bed at a time, with a count.
const BED: usize = 10;

#[derive(PartialEq, Properties)]
pub struct RoundProgressProps {
    pub language: Language,
    pub log: Rc<Vec<Entry>>,
    /// From 0.
    pub position: usize,
    pub length: usize,
    /// In a chapter, the first of the puzzles that win a star.
    #[prop_or_default]
    pub stars_from: Option<usize>,
    /// It stands at the present puzzle.
    pub picture: Picture,
}

#[component]
pub fn RoundProgress(props: &RoundProgressProps) -> Html {
    let &RoundProgressProps { language, ref log, position, length, picture, stars_from } = props;
    let first = position / BED * BED;
    let plant = |index: usize| match log.get(index) {
        None if index == position => html! { <Avatar key={index - first} {picture} /> },
        entry if stars_from.is_some_and(|from| index >= from) => {
            let name =
                if entry.and_then(Entry::flower).is_some() { "won-star" } else { "open-star" };
            html! { <Drawing key={index - first} class="plant" {name} /> }
        }
        Some(entry) => html! { <Plant key={index - first} flower={entry.flower()} /> },
        None => html! { <Drawing key={index - first} class="plant" name="seed" /> },
    };
    html! {
        <div
            class="progress"
            role="img"
            aria-label={play::puzzle_of(language, position + 1, length)}
        >
            for index in first..length.min(first + BED) {
                { plant(index) }
            }
            if length > BED {
                <Text class="count" text={format!("{}/{length}", position + 1)} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlantProps {
    pub flower: Option<Kind>,
}

/// What an answer grew.
#[component]
pub fn Plant(PlantProps { flower }: &PlantProps) -> Html {
    match *flower {
        Some(kind) => html! { <Flower {kind} /> },
        None => html! { <Drawing class="plant" name="sprout" /> },
    }
}
