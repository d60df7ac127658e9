//! What each technique tells, in words for a child of eight.

use crate::engine::explain::Deduction;
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Technique};
use crate::text::{Language, menus, phrases, reasons};

pub fn of(language: Language, puzzle: &Puzzle, deduction: &Deduction) -> String {
    let [clue, other_clue] = deduction.clues.map(|index| puzzle.clues()[index]);
    let [row, other] = deduction.clues.map(|index| index + 1);
    let (grounds, green) = (deduction.grounds, clue.feedback.green);
    let places = &phrases::places(language, grounds);
    let kinds = &phrases::kinds(language, grounds);
    let green_dots = |count: u8| reasons::green_dots(language, count);
    match deduction.technique {
        Technique::AllRed => reasons::all_red(language, row),
        Technique::AllOrange => reasons::all_orange(language, row),
        Technique::NoGreen => reasons::no_green(language, row),
        Technique::NoRed => reasons::no_red(language, row),
        Technique::CountKind => {
            let flower = clue.guess[0];
            let then = if deduction.planted().is_empty() {
                reasons::already_have(language, places, flower)
            } else {
                reasons::only_fits(language, places, flower)
            };
            [reasons::count(language, row, flower, green), then].join(" ")
        }
        Technique::GreensNeeded => reasons::greens_needed(language, row, green_dots(green), places),
        Technique::GreensFound => reasons::greens_found(language, row, green_dots(green), places),
        Technique::NoOrange => reasons::no_orange(language, row, phrases::cells(language, grounds)),
        Technique::MatchesFound => reasons::matches_found(language, row, places),
        Technique::KindNeeded => reasons::kind_needed(
            language,
            row,
            kinds,
            reasons::matches(language, clue.feedback.hits()),
            grounds.kinds().count(),
        ),
        Technique::MatchesNeeded => reasons::matches_needed(language, row, places),
        Technique::ComparePlaces => match green - other_clue.feedback.green {
            0 if grounds.len() == 1 => reasons::one_difference(language, row, other, places),
            0 => reasons::equal_greens(language, row, other),
            extra => {
                let greens = Grid::of_code(clue.guess) & grounds.whole_places() & deduction.before;
                reasons::extra_greens(
                    language,
                    row,
                    other,
                    green_dots(extra),
                    phrases::places(language, greens),
                )
            }
        },
        Technique::CompareFlowers => {
            let different =
                menus::kind_count(language, other_clue.feedback.red - clue.feedback.red);
            reasons::compare_flowers(language, row, other, different, kinds)
        }
        Technique::RowsTogether => reasons::rows_together(language, row, other),
        Technique::Suppose => unreachable!("a supposition is not a single deduction"),
    }
}
