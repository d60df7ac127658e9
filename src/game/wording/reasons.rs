//! Why each technique holds, in words for a child of eight.

use super::{bunches, comparisons};
use crate::engine::bunch::Bunch;
use crate::engine::explain::Deduction;
use crate::engine::grid::Grid;
use crate::engine::{Feedback, Puzzle, Technique};
use crate::text::{Language, flowers, phrases, reasons};

pub fn of(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let Deduction { by, grounds, facts, before, .. } = *deduction;
    let (clue, row, kind) = (puzzle.clues()[by.rows[0]], by.rows[0] + 1, by.kind);
    let (cells, dots) = (Grid::of_code(clue.guess), clue.feedback);
    let places = |cells| phrases::places(language, cells);
    let has = || bunches::some(language, grounds.has);
    let greens = || flowers::green_dots(language, dots.green);
    // "2 tulips" would read as false once three are known.
    let all_known = before.sure & Bunch::of_kinds(grounds.has.whole_kinds());
    let known_in = || bunches::some(language, all_known);
    let lacks = || match grounds.lacks.lowest() & Bunch::of_cells(Grid::of_place(0)) {
        Bunch::EMPTY if !puzzle.board().repeats() => language.say(flowers::NO_REPEATS).to_owned(),
        _ => bunches::none(language, grounds.lacks, before),
    };
    let any_of = |cells| phrases::any_place(language, cells);
    let shown = Bunch::of_cells(cells).count(kind);
    let (dots_left, reds_left) = (
        dots.hits().saturating_sub(grounds.has.len()),
        dots.red.saturating_sub(grounds.lacks.len()),
    );
    let count = |count: u8| flowers::count(language, count, kind);
    let not_red_and = || match grounds.has {
        Bunch::EMPTY => reasons::not_red(language, dots.hits(), row),
        _ => reasons::not_red_and(language, dots.hits(), row, has()),
    };
    match by.technique {
        Technique::AllRed => reasons::all_red(language, row),
        Technique::AllOrange => reasons::all_orange(language, row),
        Technique::NoGreen => reasons::no_green(language, row),
        Technique::NoRed => reasons::no_red(language, row),
        Technique::OnePlaceLeft => {
            reasons::one_place_left(language, has(), places(grounds.cells), grounds.cells.len())
        }
        Technique::CountKind => reasons::count(language, row, clue.guess[0], greens()),
        Technique::GreensNeeded => {
            reasons::greens_needed(language, places(grounds.cells), row, dots.green)
        }
        Technique::GreensFound => {
            reasons::greens_found(language, row, dots.green, places(grounds.cells))
        }
        Technique::NoOrange if facts.crossed.is_empty() => {
            reasons::no_orange(language, row, grounds.cells.len(), kind)
        }
        Technique::NoOrange => reasons::would_be_orange(
            language,
            row,
            kind,
            places(grounds.cells),
            any_of(facts.crossed),
        ),
        Technique::MatchesFound | Technique::KindOut => {
            reasons::kind_out(language, known_in(), row, not_red(language, dots))
        }
        Technique::KindIn | Technique::KindNeeded => {
            reasons::kind_in(language, lacks(), row, dots.red)
        }
        Technique::MustBeGreen => reasons::must_be_green(language, known_in(), row),
        Technique::PlacesFull => reasons::places_full(language, has()),
        Technique::SpokenFor => [not_red_and(), language.say(reasons::FILLS).to_owned()].join(" "),
        Technique::AtMost if grounds.has.is_empty() => {
            reasons::at_most(language, row, count(shown), dots_left)
        }
        Technique::AtMost => {
            reasons::at_most_left(language, known_in(), row, dots_left, count(shown))
        }
        Technique::AtLeast if grounds.lacks.is_empty() => {
            reasons::at_least(language, row, count(shown), reds_left)
        }
        Technique::AtLeast => {
            reasons::at_least_left(language, lacks(), row, reds_left, count(shown))
        }
        Technique::GreenOrOut if grounds.lacks.is_empty() => {
            reasons::not_all_green(language, row, shown, kind, any_of(facts.crossed))
        }
        Technique::GreenOrOut => {
            reasons::green_or_out(language, row, lacks(), kind, any_of(facts.crossed))
        }
        Technique::OthersNeeded if grounds.has.is_empty() => {
            [reasons::not_red(language, dots.hits(), row), reasons::rest_is(language, kind)]
                .join(" ")
        }
        Technique::OthersNeeded => [
            reasons::not_red(language, dots.hits(), row),
            reasons::rest_is_but(language, has(), kind),
        ]
        .join(" "),
        Technique::FewOthers => {
            let room = reasons::room_for(language, shown, count(dots.red - grounds.has.len()));
            [not_red_and(), room].join(" ")
        }
        Technique::SpoilsGreens => reasons::spoils_greens(
            language,
            row,
            greens(),
            places(grounds.cells),
            lacks(),
            kind,
            any_of(facts.crossed),
        ),
        Technique::ForcesGreens => reasons::forces_greens(
            language,
            known_in(),
            kind,
            any_of(facts.crossed),
            all_known.len(),
            row,
        ),
        Technique::MakesOranges => {
            let known = match grounds.lacks {
                Bunch::EMPTY => reasons::known_in(language, known_in()),
                _ => reasons::has_and_lacks(language, known_in(), lacks()),
            };
            let orange =
                bunches::some(language, (Bunch::of_cells(grounds.cells) | grounds.has).lowest());
            let why = reasons::makes_oranges(
                language,
                kind,
                any_of(facts.crossed),
                orange,
                row,
                dots.orange,
            );
            [known, why].join(" ")
        }
        Technique::MatchesNeeded if grounds.has.is_empty() => {
            reasons::matches_needed(language, dots.hits(), row, places(grounds.cells))
        }
        Technique::MatchesNeeded => {
            reasons::more_matches_needed(language, dots.hits(), row, has(), places(grounds.cells))
        }
        Technique::OneFlowerApart | Technique::CompareFlowers => {
            comparisons::of_flowers(language, puzzle, deduction)
        }
        Technique::ComparePlaces => comparisons::of_places(language, puzzle, deduction),
        Technique::RowsTogether => comparisons::flowers_together(language, puzzle, deduction),
        Technique::GreensTogether => comparisons::greens_together(language, puzzle, deduction),
        Technique::Suppose => unreachable!("a supposition is not a single deduction"),
    }
}

/// The places that "there" means, right after the reason.
pub fn last_named_places(puzzle: &Puzzle, deduction: &Deduction) -> Grid {
    let [first, second] = deduction.by.rows.map(|index| Grid::of_code(puzzle.clues()[index].guess));
    let (cells, apart) = (deduction.grounds.cells, first - second);
    match deduction.by.technique {
        Technique::GreensNeeded | Technique::OnePlaceLeft => cells,
        Technique::ComparePlaces if cells.is_empty() && apart.len() == 1 => apart,
        Technique::ComparePlaces => cells & first,
        Technique::NoOrange
        | Technique::GreenOrOut
        | Technique::SpoilsGreens
        | Technique::MakesOranges
        | Technique::ForcesGreens => deduction.facts.crossed,
        _ => Grid::EMPTY,
    }
    .whole_places()
}

/// "orange dot", "green and orange dots"
fn not_red(language: Language, dots: Feedback) -> String {
    match (dots.green, dots.orange) {
        (count, 0) => reasons::its_greens(language, count),
        (0, count) => reasons::its_oranges(language, count),
        _ => language.say(reasons::ITS_GREENS_AND_ORANGES).to_owned(),
    }
}
