//! How a supposition goes wrong, in words.

use super::bunches;
use crate::engine::Puzzle;
use crate::engine::explain::{Clash, Known};
use crate::engine::grid::Grid;
use crate::text::{Language, flowers, phrases, proof};

pub fn of(language: Language, puzzle: &Puzzle, clash: Clash, known: Known) -> String {
    let clue = |row: usize| puzzle.clues()[row];
    let greens = |row| flowers::green_dots(language, clue(row).feedback.green);
    let places = |cells| phrases::places(language, cells);
    match clash {
        Clash::NothingLeft(place) => proof::nothing_left(language, place + 1),
        Clash::NoRoom(bunch) => proof::no_room(language, bunches::some(language, bunch)),
        Clash::Overfull => proof::overfull(language, bunches::some(language, known.sure)),
        Clash::TooManyGreen(row, cells) => {
            proof::too_many_green(language, row + 1, places(cells), clue(row).feedback.green)
        }
        Clash::TooFewGreen(row, Grid::EMPTY) => {
            proof::no_green_left(language, row + 1, greens(row))
        }
        Clash::TooFewGreen(row, cells) => {
            proof::too_few_green(language, row + 1, greens(row), places(cells))
        }
        Clash::TooFewRed(row, has) => {
            proof::too_few_red(language, bunches::some(language, has), row + 1)
        }
        Clash::TooManyRed(row, lacks) => {
            proof::too_many_red(language, bunches::none(language, lacks, known), row + 1)
        }
        Clash::OtherDots(row, code) => {
            let would_get = puzzle.board().rule().score(clue(row).guess, code);
            let [would_get, has] =
                [would_get, clue(row).feedback].map(|dots| phrases::dots(language, dots));
            proof::other_dots(language, row + 1, would_get, has)
        }
    }
}
