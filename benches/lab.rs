//! The lab's targets, through the command: `cargo bench --bench lab`.

use std::process::Command;
use std::time::Instant;

use petalogic::engine::{Board, Clue, Code, Kind, Problem, Rule, Solutions};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn timed(label: &str, arguments: &str) {
    let started = Instant::now();
    let output =
        Command::new(env!("CARGO_BIN_EXE_petalogic")).args(arguments.split(' ')).output().unwrap();
    let last_words: Vec<_> =
        str::from_utf8(&output.stdout).unwrap().split_whitespace().rev().take(3).collect();
    let outcome = last_words.into_iter().rev().collect::<Vec<_>>().join(" ");
    println!("{label:<32} {:>9.3} s  {outcome}", started.elapsed().as_secs_f64());
}

/// Random clues on 16x10 with 0 to 3 greens: 22, and as many more as it takes to leave one answer.
fn large_puzzle(rule: Rule, seed: u64) -> Problem {
    const GREENS: [u8; 22] = [0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3];
    let mut random = Pcg32::seed_from_u64(seed);
    let mut code = || {
        Code::new(&[(); 16].map(|()| Kind::new(random.random_range(0..10u32) as usize).unwrap()))
            .unwrap()
    };
    let secret = code();
    let board = Board::new(16, 10).unwrap().with_rule(rule);
    let mut clues = Vec::new();
    loop {
        let green = GREENS.get(clues.len()).copied().unwrap_or(3);
        let guess = std::iter::repeat_with(&mut code)
            .find(|&guess| rule.score(guess, secret).green == green)
            .unwrap();
        clues.push(Clue { guess, feedback: rule.score(guess, secret) });
        let problem = Problem::new(board, clues.clone()).unwrap();
        if clues.len() >= GREENS.len() && problem.solve() != Solutions::AtLeastTwo {
            return problem;
        }
    }
}

fn main() {
    for board in ["1x2", "5x8", "8x10", "16x10"] {
        timed(&format!("distribution {board}"), &format!("distribution --board {board}"));
    }
    timed("static 4x6", "static --board 4x6");
    for (rule, seeds) in [(Rule::Exact, 8), (Rule::Standard, 3), (Rule::Paper, 3)] {
        for puzzle in (0..seeds).map(|seed| large_puzzle(rule, seed)) {
            timed(
                &format!("solve {}, {} clues", puzzle.board(), puzzle.clues().len()),
                &format!("solve --seconds 30 {puzzle}"),
            );
        }
    }
}
