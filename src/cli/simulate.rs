//! `petalogic simulate`

use std::fmt;

use serde::Serialize;

use super::failure::Failure;
use super::output::Output;
use crate::engine::Seed;
use crate::game::learner::{Challenge, Estimator};
use crate::game::simulation::{Case, Curves, Simulation};

/// Success and level are averaged from after this answer, when the level has been found.
const SETTLED_AFTER: usize = 20;

/// Pupils times answers. That many take minutes.
const MOST_ANSWERS: u64 = 10_000_000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// How many pupils to simulate
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pupils: u32,

    /// How many puzzles each answers; pupils times answers is at most 10000000
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    answers: u32,

    /// The same seed gives the same pupils
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Simulated {
    /// The standard case with the game's estimator.
    #[serde(flatten)]
    first: Run,
    others: Vec<Run>,
}

#[derive(Serialize)]
struct Run {
    case: &'static str,
    estimator: &'static str,
    rmse: Vec<f64>,
    success: Vec<f64>,
    level: Vec<f64>,
}

impl fmt::Display for Simulated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers = self.first.rmse.len();
        let mut marks: Vec<_> = [10, 20, 40].into_iter().filter(|&mark| mark < answers).collect();
        marks.push(answers);
        let from = if answers > SETTLED_AFTER { SETTLED_AFTER } else { 0 };
        writeln!(
            f,
            "Simulated pupils. The rating's error is an RMSE in logits; success and level are"
        )?;
        writeln!(f, "means over answers {} to {answers}.\n", from + 1)?;
        write!(f, "{:<14}{:<10}", "case", "estimator")?;
        marks.iter().try_for_each(|mark| write!(f, "{:>11}", format!("after {mark}")))?;
        write!(f, "{:>9}{:>7}", "success", "level")?;
        for run in std::iter::once(&self.first).chain(&self.others) {
            write!(f, "\n{:<14}{:<10}", run.case, run.estimator)?;
            for mark in &marks {
                // A guesser's answers say nothing about ability.
                let error = if run.case == Case::Guesser.name() {
                    "-".into()
                } else {
                    format!("{:.2}", run.rmse[mark - 1])
                };
                write!(f, "{error:>11}")?;
            }
            let mean = |curve: &[f64]| curve[from..].iter().sum::<f64>() / (answers - from) as f64;
            write!(f, "{:>8.1}%{:>7.1}", 100.0 * mean(&run.success), mean(&run.level))?;
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let all = u64::from(arguments.pupils) * u64::from(arguments.answers);
    if all > MOST_ANSWERS {
        let cause = format!("--pupils times --answers is at most {MOST_ANSWERS}, not {all}");
        return Err(Failure::BadInput(cause));
    }
    let simulation = Simulation::new(Seed(arguments.seed));
    let run = |(case, estimator): (Case, Estimator)| {
        let Curves { rmse, success, level } = simulation.run(
            case,
            estimator,
            Challenge::Normal,
            arguments.pupils,
            arguments.answers as usize,
        );
        Run { case: case.name(), estimator: estimator.name(), rmse, success, level }
    };
    let every_run =
        Estimator::ALL.into_iter().flat_map(|estimator| Case::ALL.map(|case| (case, estimator)));
    let mut others: Vec<_> = every_run.map(run).collect();
    Ok(output.print(&Simulated { first: others.remove(0), others })?)
}
