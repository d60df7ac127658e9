//! Flowers that the answer has or lacks, in words.

use crate::engine::bunch::Bunch;
use crate::engine::explain::Known;
use crate::text::{Language, flowers, parts, phrases};

/// "a tulip, 2 roses and a second daisy"
pub fn some(language: Language, bunch: Bunch) -> String {
    at_least(language, bunch, Bunch::EMPTY)
}

/// With "at least" for the kinds of which more are `possible`.
pub fn at_least(language: Language, bunch: Bunch, possible: Bunch) -> String {
    let mut items = Vec::new();
    for kind in bunch.kinds() {
        match bunch.numbers(kind) {
            Some((1, 1)) => items.push(flowers::a(language, kind)),
            Some((1, count)) if possible.count(kind) > count => {
                items.push(flowers::at_least(language, count, kind))
            }
            Some((1, count)) => items.push(flowers::count(language, count, kind)),
            Some((first, last)) if first == last => {
                items.push(flowers::a_nth(language, first, kind))
            }
            Some((first, last)) => items.push(flowers::more(language, last - first + 1, kind)),
            None => {}
        }
    }
    phrases::list(language, &items)
}

/// "no tulip and no second rose". Where only the crosses in `known` show that, it says so.
pub fn none(language: Language, bunch: Bunch, known: Known) -> String {
    let item = |kind| {
        Some(match bunch.numbers(kind)?.0.min(known.possible.count(kind) + 1) {
            1 => flowers::no(language, kind),
            number if Bunch::of_cells(known.left).count(kind) < number => {
                flowers::no_room(language, flowers::a_nth(language, number, kind))
            }
            number => flowers::no_nth(language, number, kind),
        })
    };
    let mut items: Vec<_> = bunch.kinds().filter_map(item).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|first, next| parts::nor_comma(language, first, next)) {
        Some(others) => parts::nor(language, others, last),
        None => last,
    }
}
