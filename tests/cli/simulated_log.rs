//! A log drawn from the signed-residual-time model, with the truth behind it.

use std::fmt::Write;

use petalogic::engine::{Level, Puzzle, Seed};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub struct SimulatedLog {
    pub csv: String,
    pub abilities: Vec<f64>,
    /// Each with its true difficulty, which is off its prediction by SD 1.
    pub puzzles: Vec<(Puzzle, f64)>,
}

/// Each pupil answers `answers` puzzles in a row of the list, which runs from easy to hard.
pub fn simulate(pupils: usize, puzzles: usize, answers: usize) -> SimulatedLog {
    let mut random = Pcg32::seed_from_u64(6);
    let puzzle = |index: usize| {
        let puzzle =
            Level::new(8 + (index * 16 / puzzles) as u8).unwrap().puzzle(Seed(6), index as u64);
        let normal = (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0;
        let difficulty = puzzle.difficulty().logits() + normal;
        (puzzle, difficulty)
    };
    let puzzles: Vec<_> = (0..puzzles).map(puzzle).collect();
    let abilities: Vec<f64> = (0..pupils).map(|_| random.random_range(-3.0..3.0)).collect();
    let mut csv = String::from("pupil,puzzle,answer,time_ms,limit_ms\n");
    for (pupil, ability) in abilities.iter().enumerate() {
        let first = ((ability + 3.0) / 6.0 * (puzzles.len() - answers) as f64) as usize;
        for (puzzle, difficulty) in &puzzles[first..first + answers] {
            let gap = ability - difficulty;
            let uniform = random.random::<f64>();
            let score = (uniform * gap.exp() + (1.0 - uniform) * (-gap).exp()).ln() / gap;
            let answer = if score > 0.0 { puzzle.answer() } else { puzzle.clues()[0].guess };
            writeln!(csv, "p{pupil},{puzzle},{answer},{:.0},80000", 80_000.0 * (1.0 - score.abs()))
                .unwrap();
        }
    }
    SimulatedLog { csv, abilities, puzzles }
}
