//! Simulated pupils, who are served and rated by the game's own [`Learner`].

use super::learner::{Challenge, Estimator, Learner, Observation};
use crate::engine::rating::{Response, draw_score};
use crate::engine::seed::Random;
use crate::engine::{Level, Seed};

/// Real puzzles of each level are drawn once, and dealt from.
const PUZZLES_A_LEVEL: u64 = 40;

/// In logits an answer: five levels over a hundred puzzles.
const LEARNING: f64 = 0.02;

/// The share of the time that a fast guesser takes.
const GUESSING_TIME: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Abilities are uniform on [−4, 4], and scores follow the model.
    Standard,
    /// Each puzzle's true difficulty is off by a normal error with SD 1.
    Mispredicted,
    Improving,
    /// Presses any flowers at once.
    Guesser,
    /// Only right or wrong is known.
    Untimed,
}

impl Case {
    pub const ALL: [Self; 5] =
        [Self::Standard, Self::Mispredicted, Self::Improving, Self::Guesser, Self::Untimed];

    pub fn name(self) -> &'static str {
        ["standard", "mispredicted", "improving", "guesser", "untimed"][self as usize]
    }
}

/// Over all pupils, one entry for each answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Curves {
    /// The rating's error after that answer, in logits.
    pub rmse: Vec<f64>,
    pub success: Vec<f64>,
    /// The mean level served.
    pub level: Vec<f64>,
}

pub struct Simulation {
    seed: Seed,
    /// For each level, the difficulty and the number of codes of some of its puzzles.
    puzzles: Vec<Vec<(f64, u64)>>,
}

impl Simulation {
    pub fn new(seed: Seed) -> Self {
        let of_level = |level: Level| {
            let puzzles = (0..PUZZLES_A_LEVEL).map(|index| level.puzzle(seed, index));
            puzzles
                .map(|puzzle| (puzzle.difficulty().logits(), puzzle.board().code_count()))
                .collect()
        };
        Self { seed, puzzles: Level::all().map(of_level).collect() }
    }

    pub fn run(
        &self,
        case: Case,
        estimator: Estimator,
        challenge: Challenge,
        pupils: u32,
        answers: usize,
    ) -> Curves {
        let mut sums = Curves {
            rmse: vec![0.0; answers],
            success: vec![0.0; answers],
            level: vec![0.0; answers],
        };
        for pupil in 0..pupils {
            let mut random = self.seed.random(PUZZLES_A_LEVEL + u64::from(pupil));
            let mut ability = 8.0 * random.fraction() - 4.0;
            let mut learner = Learner::default();
            for answer in 0..answers {
                let level = learner.next_level(estimator, challenge, &mut random);
                let on_level = &self.puzzles[usize::from(level.number()) - 1];
                let (difficulty, codes) = on_level[random.below(on_level.len())];
                let score = score(case, ability - difficulty, codes, &mut random);
                let right = score > 0.0;
                let response = if case == Case::Untimed {
                    Response::Right(right)
                } else {
                    Response::Score(score)
                };
                learner.observe(Observation {
                    difficulty,
                    response,
                    may_rise: right,
                    days_away: 0.0,
                });

                sums.rmse[answer] += (learner.rating(estimator) - ability).powi(2);
                sums.success[answer] += f64::from(right);
                sums.level[answer] += f64::from(level.number());
                ability += if case == Case::Improving { LEARNING } else { 0.0 };
            }
        }
        let means = |sums: Vec<f64>| sums.into_iter().map(|sum| sum / f64::from(pupils));
        Curves {
            rmse: means(sums.rmse).map(f64::sqrt).collect(),
            success: means(sums.success).collect(),
            level: means(sums.level).collect(),
        }
    }
}

fn score(case: Case, gap: f64, codes: u64, random: &mut Random) -> f64 {
    match case {
        Case::Guesser => {
            (1.0 - GUESSING_TIME) * if random.below(codes as usize) == 0 { 1.0 } else { -1.0 }
        }
        Case::Mispredicted => draw_score(gap + random.normal(), random.fraction()),
        _ => draw_score(gap, random.fraction()),
    }
}
