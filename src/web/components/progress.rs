//! The round as a flower bed: a seed for each puzzle to come, and a flower for each one solved.

use yew::prelude::*;

use super::markup::{figure, text};
use super::{art, avatar};
use crate::engine::Kind;
use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::game::round::Round;
use crate::game::text::play;
use crate::web::ui::Ui;

/// A longer round is shown a bed at a time, with a count.
const BED: usize = 10;

pub fn view(ui: &Ui, round: &Round) -> Html {
    let (position, length) = (round.position(), round.length);
    let first = position / BED * BED;
    let mut answers = round.log.iter().skip(first);
    let mut plants: Vec<_> = (first..length.min(first + BED))
        .map(|index| match answers.next() {
            Some(answer) => plant(answer),
            None if index == position => avatar::view(ui.game.player.picture),
            None => art::drawing("plant", "seed"),
        })
        .collect();
    if length > BED {
        plants.push(text("count", format!("{}/{length}", position + 1)));
    }
    figure("progress", play::PUZZLE_OF.fill(ui.language(), [&(position + 1), &length]), plants)
}

pub fn plant(entry: &Entry) -> Html {
    match entry.outcome {
        Outcome::Right => art::flower(entry.given.map_or(Kind::FIRST, |answer| answer[0])),
        _ => art::drawing("plant", "sprout"),
    }
}
