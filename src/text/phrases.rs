//! Parts of sentences: lists, numbers, rows, places and flowers.

use super::language::Language;
use super::messages::{flowers, parts};
use crate::engine::grid::Grid;
use crate::engine::{Feedback, Kind};

/// "a, b, c"
pub fn series(language: Language, items: &[String]) -> String {
    let joined = items.iter().cloned().reduce(|first, next| parts::comma(language, first, next));
    joined.unwrap_or_default()
}

/// "a, b and c"
pub fn list(language: Language, items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            parts::and(language, series(language, others), last)
        }
        _ => series(language, items),
    }
}

/// "1, 2 and 4", given indices from 0.
pub fn numbers(language: Language, indices: &[usize]) -> String {
    list(language, &indices.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>())
}

/// With the language's decimal mark.
pub fn decimal(language: Language, value: f64, digits: usize) -> String {
    format!("{value:.digits$}").replace('-', "−").replace('.', language.say(parts::DECIMAL_MARK))
}

/// Only none is 0%, and only all 100%.
pub fn percent(language: Language, part: usize, whole: usize) -> String {
    let rounded = (100 * part + whole / 2) / whole.max(1);
    parts::percent(language, if 0 < part && part < whole { rounded.clamp(1, 99) } else { rounded })
}

pub fn seconds(language: Language, ms: u32) -> String {
    parts::seconds(language, ms.saturating_add(500) / 1000)
}

/// "rows 1 and 3", given indices from 0.
pub fn rows(language: Language, indices: &[usize]) -> String {
    parts::rows(language, numbers(language, indices), indices.len())
}

pub fn places(language: Language, cells: Grid) -> String {
    let indices: Vec<_> = cells.places().collect();
    parts::places(language, numbers(language, &indices), indices.len())
}

/// "place 1, 2 or 4"
pub fn any_place(language: Language, cells: Grid) -> String {
    let mut numbers: Vec<_> = cells.places().map(|index| (index + 1).to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    let any = if numbers.is_empty() {
        last
    } else {
        parts::or(language, series(language, &numbers), last)
    };
    parts::places(language, any, 1)
}

/// "tulip, daisy, tulip"
pub fn names(language: Language, kinds: &[Kind]) -> String {
    series(language, &kinds.iter().map(|&kind| flowers::name(language, kind)).collect::<Vec<_>>())
}

/// "the tulip and the daisy"
pub fn kinds(language: Language, cells: Grid) -> String {
    list(language, &cells.kinds().map(|kind| flowers::the(language, kind)).collect::<Vec<_>>())
}

/// "1 green and 2 red"
pub fn dots(language: Language, Feedback { green, orange, red }: Feedback) -> String {
    let colours = [
        (green > 0).then(|| flowers::green(language, green)),
        (orange > 0).then(|| flowers::orange(language, orange)),
        (red > 0).then(|| flowers::red(language, red)),
    ];
    list(language, &colours.into_iter().flatten().collect::<Vec<_>>())
}

/// "the tulip in place 1 and the daisy in places 2 and 3". Kinds that have the same places are named
/// together. Where that makes lists within the list, semicolons keep them apart: "a and b; and c".
pub fn cells(language: Language, mut cells: Grid) -> String {
    let (mut items, mut has_lists) = (Vec::new(), false);
    while let Some((_, first)) = cells.cells().next() {
        let of_kind = |kind| cells & Grid::of_kind(kind);
        let alike = |other: &Grid| other.whole_places() == of_kind(first).whole_places();
        let group: Grid = cells.kinds().map(of_kind).filter(alike).collect();
        items.push(parts::in_places(language, kinds(language, group), places(language, group)));
        has_lists |= group.len() > 1;
        cells = cells - group;
    }
    match &items[..] {
        [first, between @ .., last] if has_lists => {
            let add = |others, next| parts::semicolon(language, others, next);
            parts::semicolon_and(language, between.iter().fold(first.clone(), add), last)
        }
        _ => list(language, &items),
    }
}
