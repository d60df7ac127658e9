//! Why each technique with two rows holds.

use std::cmp::Ordering;

use super::bunches;
use crate::engine::bunch::Bunch;
use crate::engine::explain::Deduction;
use crate::engine::grid::Grid;
use crate::engine::{Feedback, Puzzle};
use crate::text::{Language, phrases, reasons};

struct Row {
    number: usize,
    cells: Grid,
    bunch: Bunch,
    dots: Feedback,
}

fn rows(puzzle: &Puzzle, deduction: &Deduction) -> [Row; 2] {
    deduction.by.rows.map(|index| {
        let (clue, number) = (puzzle.clues()[index], index + 1);
        let cells = Grid::of_code(clue.guess);
        Row { number, cells, bunch: Bunch::of_cells(cells), dots: clue.feedback }
    })
}

fn both(language: Language, deduction: &Deduction) -> String {
    let [one, other] = deduction.by.rows;
    phrases::rows(language, &[one.min(other), one.max(other)])
}

/// What the deduction takes from the tray.
fn known_flowers(language: Language, deduction: &Deduction) -> impl Iterator<Item = String> {
    let (has, lacks) = (deduction.grounds.has, deduction.grounds.lacks);
    let has = (!has.is_empty()).then(|| reasons::known_in(language, bunches::some(language, has)));
    let none = || bunches::none(language, lacks, deduction.before);
    has.into_iter().chain((!lacks.is_empty()).then(|| reasons::known_out(language, none())))
}

pub fn of_flowers(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [first, second] = rows(puzzle, deduction);
    let more = second.dots.red.abs_diff(first.dots.red);
    let reds = match second.dots.red.cmp(&first.dots.red) {
        Ordering::Greater => reasons::more_red(language, more),
        Ordering::Equal => language.say(reasons::SAME_RED).to_owned(),
        Ordering::Less => reasons::less_red(language, more),
    };
    let [new, old] = [second.bunch - first.bunch, first.bunch - second.bunch]
        .map(|bunch| bunches::some(language, bunch));
    let swap = reasons::swap(language, first.number, second.number, new, old, reds);
    [swap].into_iter().chain(known_flowers(language, deduction)).collect::<Vec<_>>().join(" ")
}

pub fn of_places(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [first, second] = rows(puzzle, deduction);
    let places = |cells| phrases::places(language, cells);
    let (ours, more) = (first.cells - second.cells, first.dots.green.abs_diff(second.dots.green));
    let (possible, found) = (deduction.grounds.cells & ours, deduction.grounds.cells - ours);
    let (low, high) = (first.number.min(second.number), first.number.max(second.number));
    let [greener, other] =
        if first.dots.green > second.dots.green { [&first, &second] } else { [&second, &first] };
    if found.is_empty() && (possible == ours || ours.len() == 1) {
        return match more {
            0 => reasons::differ_equally(language, low, high, places(ours)),
            _ => reasons::differ(language, low, high, places(ours), greener.number, more),
        };
    }
    let greens = match more {
        0 => reasons::same_green(language, low, high),
        _ => reasons::more_green(language, greener.number, more, other.number),
    };
    let ours = match possible {
        Grid::EMPTY => reasons::not_green(language, first.number),
        _ => reasons::green_only_in(language, first.number, places(possible)),
    };
    let apart = match found {
        Grid::EMPTY => reasons::apart(language, ours),
        _ => reasons::apart_and(language, second.number, places(found), ours),
    };
    [greens, apart].join(" ")
}

pub fn flowers_together(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [first, second] = rows(puzzle, deduction);
    let shared = first.bunch & second.bunch;
    let [(hits, row), (other_hits, other)] =
        [first, second].map(|row| (row.dots.hits(), row.number));
    let mut sentences = vec![if shared.is_empty() {
        reasons::together_apart(language, hits, row, other_hits, other)
    } else {
        let shared = bunches::some(language, shared);
        reasons::together_sharing(language, hits, row, other_hits, other, shared)
    }];
    sentences.extend(known_flowers(language, deduction));
    let counts_twice = shared != deduction.grounds.lacks;
    sentences.push(
        language.say(if counts_twice { reasons::FILLS_EVEN_SO } else { reasons::FILLS }).into(),
    );
    sentences.join(" ")
}

pub fn greens_together(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [first, second] = rows(puzzle, deduction);
    let (cells, greens) = (deduction.grounds.cells, first.dots.green + second.dots.green);
    let (shared, rows) = (cells & first.cells & second.cells, both(language, deduction));
    let apart = cells.whole_places() - shared.whole_places();
    let why = match (shared.is_empty(), deduction.facts.crossed.is_empty()) {
        (true, _) => {
            reasons::one_each(language, phrases::places(language, apart), apart.place_count())
        }
        (false, true) => reasons::few_apart(language, apart.place_count()),
        (false, false) => {
            let [twice, once] = [shared, apart].map(|cells| phrases::places(language, cells));
            reasons::two_and_one_each(language, twice, once)
        }
    };
    [reasons::greens_together(language, rows, greens), why].join(" ")
}
