//! The wordless tutorial: a hand that points at what to press next. It changes nothing in the turn.

use super::row::Row;
use crate::engine::{Code, Kind, Level};

/// Above this level the hand shows only the controls, or replaying it would be a free answer.
const HIGHEST_SHOWN_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tutorial {
    /// The hand points at the right flowers.
    Answer,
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
    /// The answer to a puzzle that may be marked is never shown.
    pub fn for_puzzle(level: Level, is_marked: bool) -> Self {
        if level.number() <= HIGHEST_SHOWN_LEVEL && !is_marked {
            Self::Answer
        } else {
            Self::Controls
        }
    }

    pub fn target(self, answer: Code, row: &Row) -> Target {
        let places = row.places();
        let wrong = (0..places.len())
            .find(|&place| places[place].is_some_and(|kind| kind != answer[place]));
        match (self, wrong, row.next_place()) {
            (Self::Answer, Some(place), _) => Target::Place(place),
            (_, _, None) => Target::Ok,
            (Self::Answer, None, Some(place)) => Target::Flower(answer[place]),
            (Self::Controls, ..) => Target::AnyFlower,
        }
    }
}
