//! The wordless tutorial: a hand that points at what to press next. It changes nothing in the turn.

use super::row::Row;
use crate::engine::{Code, Kind, Level};

/// Above this level the hand shows only the controls, since the answer alone would explain little.
const HIGHEST_SHOWN_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tutorial {
    /// The hand points at the right flowers, and each flower of a row is tied to its dot.
    Answer,
    /// Only those lines, and no hand.
    Ties,
    /// The hand points at the flowers as a whole.
    Controls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Flower(Kind),
    AnyFlower,
    /// A place that holds a wrong flower.
    Place(usize),
    Ok,
}

impl Tutorial {
    pub fn for_puzzle(level: Level, keeps_answer: bool) -> Self {
        if level.number() <= HIGHEST_SHOWN_LEVEL && !keeps_answer {
            Self::Answer
        } else {
            Self::Controls
        }
    }

    pub fn target(self, answer: Code, row: &Row) -> Option<Target> {
        let places = row.places();
        let wrong = (0..places.len())
            .find(|&place| places[place].is_some_and(|kind| kind != answer[place]));
        Some(match (self, wrong, row.next_place()) {
            (Self::Ties, ..) => return None,
            (Self::Answer, Some(place), _) => Target::Place(place),
            (_, _, None) => Target::Ok,
            (Self::Answer, None, Some(place)) => Target::Flower(answer[place]),
            (Self::Controls, ..) => Target::AnyFlower,
        })
    }
}
