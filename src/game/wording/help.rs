//! The words of the pencil, the tray, and a hint as it stands.

use super::bunches;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::engine::{Board, Kind};
use crate::game::hint::Hint;
use crate::game::pencil::Pencil;
use crate::game::tray::Tray;
use crate::text::{Language, help, phrases};

/// The flowers that are left for a place, by name.
pub fn left_for(language: Language, left: Grid, place: usize) -> String {
    or_nothing(language, phrases::names(language, &left.at(place).kinds().collect::<Vec<_>>()))
}

/// What is noted in one place, or in one half of the tray.
pub fn noted(language: Language, board: Board, known: Known, at: Pencil) -> String {
    let tray = Tray::new(board, known);
    let named = |bunch| or_nothing(language, bunches::some(language, bunch));
    match at {
        Pencil::Place(place) => {
            help::left_for(language, place + 1, left_for(language, known.left, place))
        }
        Pencil::In => help::tray_in(language, named(tray.has)),
        Pencil::Out => help::tray_out(language, named(tray.lacks.lowest())),
    }
}

fn or_nothing(language: Language, list: String) -> String {
    if list.is_empty() { language.say(help::NOTHING).to_owned() } else { list }
}

/// What to do with the pencil there.
pub fn pencil(language: Language, at: Pencil) -> String {
    match at {
        Pencil::Place(place) => help::crossing(language, place + 1),
        Pencil::In => language.say(help::NOTING_IN).to_owned(),
        Pencil::Out => language.say(help::NOTING_OUT).to_owned(),
    }
}

/// What a press on this flower does with the pencil there.
pub fn pencilling(language: Language, at: Pencil, kind: Kind) -> String {
    match at {
        Pencil::Place(_) | Pencil::Out => help::cross(language, kind, kind.digit()),
        Pencil::In => help::note_in(language, kind, kind.digit()),
    }
}

pub fn hint(language: Language, hint: &Hint) -> String {
    let words = hint.page().words(language);
    match hint.chose_right {
        Some(true) => help::chose_right(language, words),
        Some(false) => help::chose_wrong(language, words),
        None => words,
    }
}
