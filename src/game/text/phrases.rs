//! Parts of sentences: rows, places and flowers, one or several.

use super::message::messages;
use super::{Language, Message, flowers, list};
use crate::engine::grid::Grid;

messages! {
    ROW<1>: "row {0}", "rij {0}", "la fila {0}";
    ROWS<1>: "rows {0}", "de rijen {0}", "las filas {0}";
    PLACE<1>: "place {0}", "plek {0}", "el lugar {0}";
    PLACES<1>: "places {0}", "de plekken {0}", "los lugares {0}";
    IN<2>: "{0} in {1}", "{0} op {1}", "{0} en {1}";
    EVERYWHERE<1>: "{0} everywhere", "{0} overal", "{0} en todas partes";
}

/// Fills the message that suits the count with "1, 2 and 4", given indices from 0.
pub fn numbered(
    language: Language,
    indices: &[usize],
    one: &Message<1>,
    more: &Message<1>,
) -> String {
    let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
    (if numbers.len() == 1 { one } else { more }).fill(language, [&list(language, &numbers)])
}

pub fn rows(language: Language, indices: &[usize]) -> String {
    numbered(language, indices, &ROW, &ROWS)
}

pub fn places(language: Language, cells: Grid) -> String {
    numbered(language, &cells.places().collect::<Vec<_>>(), &PLACE, &PLACES)
}

/// "the tulip and the daisy"
pub fn kinds(language: Language, cells: Grid) -> String {
    list(
        language,
        &cells.kinds().map(|kind| flowers::the(language, kind).to_owned()).collect::<Vec<_>>(),
    )
}

/// "the tulip in place 1 and the daisy in places 2 and 3"
pub fn cells(language: Language, cells: Grid) -> String {
    join(language, &groups(language, cells))
}

/// Like [`cells`], with "everywhere" for the kinds of which none is `left`.
pub fn crossed(language: Language, crossed: Grid, left: Grid) -> String {
    let gone = Some(crossed - left.whole_kinds())
        .filter(|gone| gone.place_count() > 1)
        .unwrap_or_default();
    let mut parts = groups(language, crossed - gone);
    if !gone.is_empty() {
        parts.insert(0, EVERYWHERE.fill(language, [&kinds(language, gone)]));
    }
    join(language, &parts)
}

/// Kinds that have the same places are named together.
fn groups(language: Language, mut cells: Grid) -> Vec<String> {
    let mut groups = Vec::new();
    while let Some((_, first)) = cells.cells().next() {
        let of_kind = |kind| cells & Grid::of_kind(kind);
        let alike = |other: &Grid| other.whole_places() == of_kind(first).whole_places();
        let group: Grid = cells.kinds().map(of_kind).filter(alike).collect();
        groups.push(IN.fill(language, [&kinds(language, group), &places(language, group)]));
        cells = cells - group;
    }
    groups
}

/// Parts with lists of their own are kept apart by semicolons: "a and b; and c".
fn join(language: Language, parts: &[String]) -> String {
    let and = list(language, &[String::new(), String::new()]);
    match parts {
        [others @ .., last]
            if !others.is_empty()
                && parts.iter().any(|part| {
                    part.as_bytes().windows(and.len()).any(|piece| piece == and.as_bytes())
                }) =>
        {
            list(language, &[others.join("; ") + ";", last.clone()])
        }
        _ => list(language, parts),
    }
}
