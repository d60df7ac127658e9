//! The most probable abilities and difficulties, given the answers and normal priors. Each puzzle's
//! prior is its predicted difficulty, which also fixes the scale's zero.

#[cfg(feature = "cli")]
use rayon::prelude::*;

use crate::engine::rating::{Response, chance_right};

/// How far a prediction is thought to be off, and how far pupils lie from their mean, as variances.
const PREDICTION_VARIANCE: f64 = 1.0;
const PUPIL_VARIANCE: f64 = 9.0;

const MOST_SWEEPS: u32 = 60;
/// A large log is weighed in parts, side by side.
const MOST_PARTS: usize = 4;
const SMALLEST_PART: usize = 100_000;
/// Where each pupil meets only nearby puzzles, the scale stretches slowly, and longer steps halve
/// the sweeps. With speed they would swing to and fro.
const RASCH_REACH: f64 = 1.5;
const SETTLED_WITHIN: f64 = 0.001;
/// The published model stays unless the other predicts the answers twenty times as well: ln 20.
const HEAD_START: f64 = 3.0;

/// The indices of its pupil and of its puzzle's prediction, and what it tells.
pub type Given = (u32, u32, Response);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub logits: f64,
    /// With the other side's estimates taken as known.
    pub standard_error: f64,
    pub answers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The signed residual time: the able are quicker when right, and slower when wrong.
    WithSpeed,
    /// Rasch's model, with the priors' variances taken from the answers.
    RightOrWrong,
}

pub struct Fit {
    pub model: Model,
    pub pupils: Vec<Estimate>,
    pub puzzles: Vec<Estimate>,
    pub prediction_variance: f64,
}

/// Real people's times often follow their habits more than their ability. So both models are fitted,
/// and the one is kept that better foretells each answer from all the others.
pub fn fit(pupils: usize, predicted: &[f64], answers: &[Given], progress: &dyn Fn(f64)) -> Fit {
    let centre = mean(predicted.iter().copied());
    let mut fitting = Fitting {
        model: Model::WithSpeed,
        answers,
        pupils: Side::new(vec![centre; pupils], PUPIL_VARIANCE),
        puzzles: Side::new(predicted.to_vec(), PREDICTION_VARIANCE),
    };
    let (with_speed, loss) = fitting.settle(&|share| progress(share / 2.0));
    fitting.model = Model::RightOrWrong;
    let (without, other_loss) = fitting.settle(&|share| progress(0.5 + share / 2.0));
    if other_loss + HEAD_START < loss { without } else { with_speed }
}

struct Fitting<'a> {
    model: Model,
    answers: &'a [Given],
    pupils: Side,
    puzzles: Side,
}

/// Pupils, or puzzles.
struct Side {
    estimates: Vec<Estimate>,
    priors: Vec<f64>,
    prior_variance: f64,
}

/// Of one pupil's or one puzzle's answers.
#[derive(Clone, Copy, Default)]
struct Sums {
    surprise: f64,
    information: f64,
    answers: u32,
}

impl Fitting<'_> {
    fn settle(&mut self, progress: &dyn Fn(f64)) -> (Fit, f64) {
        for sweep in 0..MOST_SWEEPS {
            progress(f64::from(sweep) / f64::from(MOST_SWEEPS));
            let before: Vec<_> = self.logits().collect();
            self.sweep();
            if self.logits().zip(before).all(|(now, before)| (now - before).abs() < SETTLED_WITHIN)
            {
                break;
            }
        }
        let (pupils, puzzles) = (self.pupils.estimates.clone(), self.puzzles.estimates.clone());
        let prediction_variance = self.puzzles.prior_variance;
        (Fit { model: self.model, pupils, puzzles, prediction_variance }, self.loss_when_left_out())
    }

    fn logits(&self) -> impl Iterator<Item = f64> {
        self.puzzles.logits().chain(self.pupils.logits())
    }

    fn sweep(&mut self) {
        let reach = if self.model == Model::RightOrWrong { RASCH_REACH } else { 1.0 };
        let of_pupils = self.sums(self.pupils.estimates.len(), |&(pupil, ..)| pupil);
        self.pupils.step(1.0, reach, of_pupils);
        let of_puzzles = self.sums(self.puzzles.estimates.len(), |&(_, puzzle, _)| puzzle);
        self.puzzles.step(-1.0, reach, of_puzzles);

        // The answers say nothing about moving everything at once, so steps would find that slowly.
        let Self { pupils, puzzles, .. } = self;
        let drift = mean(puzzles.logits().zip(&puzzles.priors).map(|(now, prior)| now - prior));
        puzzles.estimates.iter_mut().chain(&mut pupils.estimates).for_each(|it| it.logits -= drift);
        let centre = mean(pupils.logits());
        pupils.priors.fill(centre);
        if self.model == Model::RightOrWrong {
            pupils.measure_variance(PUPIL_VARIANCE);
            puzzles.measure_variance(PREDICTION_VARIANCE);
        }
    }

    /// For each part of the answers, what `take` gathers from each answer, its gap, and its surprise
    /// and information. The parts are fixed, so the result is the same on any number of cores.
    fn weigh<Gathered: Clone + Send + Sync>(
        &self,
        start: Gathered,
        take: impl Fn(&mut Gathered, &Given, f64, (f64, f64)) + Sync,
    ) -> Vec<Gathered> {
        let with_power = |logits: f64| (logits, libm::exp(logits));
        let ability: Vec<_> = self.pupils.logits().map(with_power).collect();
        let ease: Vec<_> = self.puzzles.logits().map(|logits| with_power(-logits)).collect();
        let gather = |part: &[Given]| {
            let mut gathered = start.clone();
            for answer @ &(pupil, puzzle, response) in part {
                let (ability, ease) = (ability[pupil as usize], ease[puzzle as usize]);
                let response = match self.model {
                    Model::WithSpeed => response,
                    Model::RightOrWrong => Response::Right(response.is_right()),
                };
                let gap = ability.0 + ease.0;
                let weight = response.surprise_and_information(gap, ability.1 * ease.1);
                take(&mut gathered, answer, gap, weight);
            }
            gathered
        };
        let size = self.answers.len().div_ceil(MOST_PARTS).max(SMALLEST_PART);
        #[cfg(feature = "cli")]
        let parts = self.answers.par_chunks(size);
        #[cfg(not(feature = "cli"))]
        let parts = self.answers.chunks(size);
        parts.map(gather).collect()
    }

    fn sums(&self, count: usize, index_of: impl Fn(&Given) -> u32 + Sync) -> Vec<Sums> {
        let mut all = vec![Sums::default(); count];
        let parts = self.weigh(all.clone(), |part, answer, _, (surprise, information)| {
            part[index_of(answer) as usize].add(Sums { surprise, information, answers: 1 });
        });
        for part in parts {
            all.iter_mut().zip(part).for_each(|(sums, more)| sums.add(more));
        }
        all
    }

    /// The log loss on right and wrong. One step of Newton's method takes each answer out of the fit.
    fn loss_when_left_out(&self) -> f64 {
        let parts =
            self.weigh(0.0, |loss, &(pupil, puzzle, response), gap, (surprise, information)| {
                let variance_without = |side: &Side, index: u32| {
                    let all = side.estimates[index as usize].standard_error.powi(-2);
                    (all - information).max(side.prior_variance.recip()).recip()
                };
                let pull =
                    variance_without(&self.pupils, pupil) + variance_without(&self.puzzles, puzzle);
                let gap = gap - surprise * pull;
                *loss -= libm::log(chance_right(if response.is_right() { gap } else { -gap }));
            });
        parts.into_iter().sum()
    }
}

impl Sums {
    fn add(&mut self, more: Self) {
        self.surprise += more.surprise;
        self.information += more.information;
        self.answers += more.answers;
    }
}

impl Side {
    fn new(priors: Vec<f64>, prior_variance: f64) -> Self {
        let first = |&logits: &f64| Estimate { logits, standard_error: 0.0, answers: 0 };
        Self { estimates: priors.iter().map(first).collect(), priors, prior_variance }
    }

    fn logits(&self) -> impl Iterator<Item = f64> {
        self.estimates.iter().map(|estimate| estimate.logits)
    }

    /// The `usual` one counts as one more pupil or puzzle, which steadies it where there are few.
    fn measure_variance(&mut self, usual: f64) {
        let square = |(it, prior): (&Estimate, &f64)| {
            (it.logits - prior).powi(2) + it.standard_error.powi(2)
        };
        self.prior_variance =
            mean(self.estimates.iter().zip(&self.priors).map(square).chain([usual]));
    }

    /// One step of Newton's method for each. `sign` is 1 if a higher value makes answers better.
    fn step(&mut self, sign: f64, reach: f64, sums: Vec<Sums>) {
        for ((estimate, prior), sums) in self.estimates.iter_mut().zip(&self.priors).zip(sums) {
            let information = sums.information + self.prior_variance.recip();
            let slope = sign * sums.surprise + (prior - estimate.logits) / self.prior_variance;
            *estimate = Estimate {
                // Far from the answer the curve is flat, and a whole step would overshoot.
                logits: estimate.logits + (reach * slope / information).clamp(-1.0, 1.0),
                standard_error: information.sqrt().recip(),
                answers: sums.answers,
            };
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}
