//! From clues to formulas: a disjunction over the ways to choose the green places, and within each
//! over the ways to choose the orange ones.

use super::{Formula, Literal, TableauError, limits};
use crate::engine::{Board, Clue, Kind, Problem, Rule};

impl Formula {
    /// The formula whose models are the codes that give `clue` its dots under `rule`.
    ///
    /// # Errors
    /// If the clue has more than [`Tableau::MAX_PLACES`](super::Tableau::MAX_PLACES) places.
    pub fn of_clue(clue: &Clue, rule: Rule) -> Result<Self, TableauError> {
        let guess = &*clue.guess;
        if guess.len() > limits::MAX_PLACES {
            return Err(TableauError::TooManyPlaces(guess.len()));
        }
        let places: Vec<_> = (0..guess.len()).collect();
        let options = splits(&places, clue.feedback.green).into_iter().map(|(green, rest)| {
            let mut parts = vec![
                stating(&green, true, &|at| guess[at]),
                stating(&rest, false, &|at| guess[at]),
            ];
            if rule != Rule::Exact {
                parts.push(oranges_and_reds(guess, &rest, clue.feedback.orange, rule));
            }
            Self::all(parts)
        });
        Ok(Self::any(options.collect()))
    }

    /// The conjunction of the clues' formulas. Among the board's codes, its models are the answers.
    ///
    /// # Errors
    /// If the board has more than [`Tableau::MAX_PLACES`](super::Tableau::MAX_PLACES) places.
    pub fn of_problem(problem: &Problem) -> Result<Self, TableauError> {
        Ok(Self::all(Self::of_each_clue(problem)?))
    }

    pub(super) fn of_each_clue(problem: &Problem) -> Result<Vec<Self>, TableauError> {
        problem.clues().iter().map(|clue| Self::of_clue(clue, problem.board().rule())).collect()
    }

    /// "Every place holds some kind". Without repeats, a branch needs this to show that it is closed.
    pub(super) fn of_filled(board: Board) -> Self {
        let some_kind = |place| {
            Self::any(board.kinds().map(|kind| stating(&[place], true, &|_| kind)).collect())
        };
        Self::all((0..board.places()).map(some_kind).collect())
    }
}

fn oranges_and_reds(guess: &[Kind], rest: &[usize], orange_count: u8, rule: Rule) -> Formula {
    // From right to left, which gives the order of literals that the paper prints.
    let flowers: Vec<_> = rest.iter().rev().copied().collect();
    let options =
        splits(&flowers, orange_count).into_iter().filter_map(|(orange, red)| match rule {
            Rule::Paper => Some(by_the_paper(guess, rest, &orange, &red)),
            _ => by_counting(guess, rest, &orange, &red),
        });
    Formula::any(options.collect())
}

/// Each orange flower is in one of the other places that are not green, and each red one in none.
fn by_the_paper(guess: &[Kind], rest: &[usize], orange: &[usize], red: &[usize]) -> Formula {
    let others =
        |flower: usize| rest.iter().copied().filter(|&place| place != flower).collect::<Vec<_>>();
    let somewhere =
        orange.iter().map(|&flower| times_among(&others(flower), guess[flower], 1, false));
    let nowhere = red.iter().map(|&flower| times_among(&others(flower), guess[flower], 0, true));
    Formula::all(somewhere.chain(nowhere).collect())
}

/// A kind with n orange flowers stands at least n times in the places that are not green, and
/// exactly n times if it has a red flower too. Flowers of one kind are alike, so only the choice
/// that makes its leftmost ones orange is kept.
fn by_counting(guess: &[Kind], rest: &[usize], orange: &[usize], red: &[usize]) -> Option<Formula> {
    let same_kind = |one: usize, other: usize| guess[one] == guess[other];
    if orange
        .iter()
        .any(|&flower| red.iter().any(|&other| other < flower && same_kind(flower, other)))
    {
        return None;
    }
    let (mut parts, mut counted) = (Vec::new(), Vec::new());
    for &flower in orange.iter().chain(red) {
        if !counted.contains(&guess[flower]) {
            counted.push(guess[flower]);
            let places: Vec<_> =
                rest.iter().copied().filter(|&place| !same_kind(flower, place)).collect();
            let times = orange.iter().filter(|&&other| same_kind(flower, other)).count();
            let exactly = red.iter().any(|&other| same_kind(flower, other));
            parts.push(times_among(&places, guess[flower], times as u8, exactly));
        }
    }
    Some(Formula::all(parts))
}

/// `kind` stands at least, or exactly, `times` times among `places`.
fn times_among(places: &[usize], kind: Kind, times: u8, exactly: bool) -> Formula {
    let options = splits(places, times).into_iter().map(|(there, elsewhere)| {
        let elsewhere = if exactly { &elsewhere[..] } else { &[] };
        Formula::all(vec![stating(&there, true, &|_| kind), stating(elsewhere, false, &|_| kind)])
    });
    Formula::any(options.collect())
}

fn stating(places: &[usize], holds: bool, kind_at: &dyn Fn(usize) -> Kind) -> Formula {
    Formula::literals(
        places.iter().map(|&place| Literal { place, kind: kind_at(place), holds }).collect(),
    )
}

/// Every way to take `count` of `items`, as what is taken and what is not.
fn splits(items: &[usize], count: u8) -> Vec<(Vec<usize>, Vec<usize>)> {
    let masks = (0u32..1 << items.len()).filter(|mask| mask.count_ones() == u32::from(count));
    let split = |mask: u32| {
        let mut parts = (Vec::new(), Vec::new());
        for (index, &item) in items.iter().enumerate() {
            if mask >> index & 1 == 1 { &mut parts.0 } else { &mut parts.1 }.push(item);
        }
        parts
    };
    masks.map(split).collect()
}
