//! A simulated class, to show the report before there is data.

use std::rc::Rc;

use super::Class;
use crate::classroom::puzzle_set::{Choice, Order};
use crate::engine::pause::{Share, finish};
use crate::engine::rating::draw_score;
use crate::engine::seed::Random;
use crate::engine::{Code, Level, Puzzle, Seed, Weights};
use crate::game::answer::{Answer, Effort, Outcome};
use crate::game::coins;
use crate::game::learner::Estimator;
use crate::game::log::Entry;
use crate::game::player::{Picture, Player};
use crate::game::save::HandIn;

const PUPILS: u8 = 24;
const PUZZLES_A_LESSON: usize = 8;
/// Each lesson's range of levels. The gap between the last two shows in the chart.
const LESSONS: [(u8, u8); 3] = [(2, 7), (7, 12), (16, 19)];
const WEEK_MS: u64 = 7 * 86_400_000;

/// Three weekly lessons, the last ending about `date_ms`. Two of the pupils only guess.
pub fn class(date_ms: u64) -> Class {
    let level = |number| Level::new(number).unwrap_or(Level::FIRST);
    let lessons = LESSONS.map(|(low, high)| {
        let choice = Choice::Levels(level(low), level(high));
        let (count, weights) = (PUZZLES_A_LESSON, Weights::default());
        let order = Order { choice, count, weights, seed: Seed(1), as_dealt: false };
        finish(order.draw(&Share::default()))
    });
    let mut hand_ins = Vec::new();
    for index in 0..PUPILS {
        let mut random = Seed(2).random(index.into());
        let mut player = Player::new(index.into(), Picture::wrapping(index, index));
        let ability = 0.6 + 1.6 * random.normal();
        for (week, puzzles) in (1..).zip(&lessons) {
            let mut date_ms =
                date_ms.saturating_sub((LESSONS.len() as u64 - week) * WEEK_MS + 3_600_000);
            let play = |puzzle: &Rc<Puzzle>| {
                let difficulty = puzzle.difficulty().logits();
                let answer = answer(puzzle, ability - difficulty, index % 12 == 5, &mut random);
                date_ms += u64::from(answer.effort.time_ms) + 2000;
                let entry = Entry::new(date_ms, date_ms, 0, &answer, difficulty);
                player.standing.rate(entry, Estimator::Bayes)
            };
            let log: Vec<_> = puzzles.iter().map(play).collect();
            hand_ins.push((
                format!("{index} {week}"),
                Rc::new(HandIn::new(&player, &week.to_string(), &log)),
            ));
        }
    }
    Class { hand_ins, ..Class::default() }
}

fn answer(puzzle: &Rc<Puzzle>, gap: f64, guesses: bool, random: &mut Random) -> Answer {
    let board = puzzle.board();
    let limit = coins::usual_limit_ms(puzzle.board());
    let score = draw_score(gap, random.fraction());
    // A slip that breaks few clues is likelier than one that breaks many.
    let slips = (0..8).map(|_| board.random_code(random)).filter(|&code| code != puzzle.answer());
    let slip =
        slips.min_by_key(|&code: &Code| puzzle.contradicted(code).map_or(0, |broken| broken.len()));
    let (given, share) = match slip {
        _ if guesses => (board.random_code(random), 0.03 + 0.05 * random.fraction()),
        Some(slip) if score < 0.0 => (slip, 0.2 + 0.8 * (1.0 + score)),
        _ => (puzzle.answer(), 0.1 + 0.9 * (1.0 - score.abs())),
    };
    let time_ms = (share * f64::from(limit - 1)) as u32;
    let (outcome, sign) =
        if given == puzzle.answer() { (Outcome::Right, 1) } else { (Outcome::Wrong, -1) };
    Answer {
        puzzle: puzzle.clone(),
        given: Some(given),
        outcome,
        coins: sign * coins::left(time_ms, Some(limit)) as i32,
        limit_ms: Some(limit),
        effort: Effort { time_ms, presses: board.places() as u32, ..Effort::default() },
    }
}
