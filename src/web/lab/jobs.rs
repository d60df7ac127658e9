//! The lab's long work, as the worker takes it. Boards, problems and codes travel in the notation.

use serde::{Deserialize, Serialize};

use crate::engine::Seed;
use crate::engine::counting::{Distribution, dice, score_map};
use crate::engine::strategy::{Method, Tree, static_game};
use crate::game::lab::codes::{from_texts, to_texts};
use crate::game::lab::decision::Decision;
use crate::game::lab::scores;
use crate::web::kit::jobs::{Job, Progress, Runner, runner};

pub const SECONDS_TO_DECIDE: u32 = 30;
pub const RUNNERS: &[Runner] = &[
    runner::<Count>,
    runner::<Deal>,
    runner::<DrawMap>,
    runner::<CountDice>,
    runner::<CheckSet>,
    runner::<FindSet>,
    runner::<Decide>,
    runner::<Compare>,
];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Count(pub [String; 2]);

impl Job for Count {
    /// None for a board that is too large.
    type Output = [Option<Distribution>; 2];
    const NAME: &str = "count";

    fn run(self, _: Progress) -> Option<Self::Output> {
        Some(self.0.map(|board| Distribution::of(board.parse().ok()?)))
    }
}

/// A board, a seed, and how many pairs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal(pub String, pub u64, pub u32);

impl Job for Deal {
    type Output = Distribution;
    const NAME: &str = "deal";

    fn run(self, progress: Progress) -> Option<Distribution> {
        Some(scores::deal(self.0.parse().ok()?, Seed(self.1), self.2, progress))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawMap(pub String);

impl Job for DrawMap {
    type Output = Vec<u8>;
    const NAME: &str = "map";

    fn run(self, progress: Progress) -> Option<Vec<u8>> {
        Some(score_map::greys(self.0.parse().ok()?, progress))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountDice(pub String);

#[derive(Clone, Serialize, Deserialize)]
pub struct DiceTables {
    pub by_sum: Vec<(usize, Distribution)>,
    pub any_sum: Distribution,
    pub sums: Distribution,
}

impl Job for CountDice {
    type Output = DiceTables;
    const NAME: &str = "dice";

    fn run(self, progress: Progress) -> Option<DiceTables> {
        let board = self.0.parse().ok()?;
        let of_sum = |sum| {
            progress(sum as f64 / *dice::sums(board).end() as f64);
            (sum, dice::distribution(board, Some(sum)))
        };
        Some(DiceTables {
            by_sum: dice::sums(board).map(of_sum).collect(),
            any_sum: dice::distribution(board, None),
            sums: dice::sum_distribution(board),
        })
    }
}

/// A board and guesses.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckSet(pub String, pub Vec<String>);

impl Job for CheckSet {
    /// Two secrets that they confuse, or none.
    type Output = Vec<String>;
    const NAME: &str = "check";

    fn run(self, _: Progress) -> Option<Vec<String>> {
        let confused = static_game::confused(self.0.parse().ok()?, &from_texts(&self.1));
        Some(to_texts(confused.as_slice().as_flattened()))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindSet(pub String);

impl Job for FindSet {
    /// The guesses, and whether they are proved to be the fewest.
    type Output = (Vec<String>, bool);
    const NAME: &str = "find";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        let found = static_game::search(self.0.parse().ok()?, progress);
        Some((to_texts(&found.guesses), found.minimal))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Decide(pub String);

impl Job for Decide {
    type Output = Decision;
    const NAME: &str = "decide";

    fn run(self, progress: Progress) -> Option<Decision> {
        let started_ms = js_sys::Date::now();
        let give_up = || {
            let share = (js_sys::Date::now() - started_ms) / f64::from(1000 * SECONDS_TO_DECIDE);
            progress(share);
            share >= 1.0
        };
        Some(Decision::of(&self.0.parse().ok()?, &give_up))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare(pub String);

impl Job for Compare {
    /// The histogram of each method that takes the board.
    type Output = Vec<(Method, Vec<u64>)>;
    const NAME: &str = "compare";

    fn run(self, progress: Progress) -> Option<Self::Output> {
        let board = self.0.parse().ok()?;
        let histogram = |method: Method| {
            let overall =
                |share| progress((f64::from(method as u8) + share) / Method::ALL.len() as f64);
            Some((method, Tree::new(board, method, None, &overall).ok()?.histogram()))
        };
        Some(Method::ALL.into_iter().filter_map(histogram).collect())
    }
}
