use std::collections::{HashMap, HashSet};

use crate::classroom::class::Pupil;
use crate::classroom::school::live::most_missed;
use crate::classroom::school::messages::BankReport;
use crate::classroom::school::ratings::{Meeting, first_bank, rate};
use crate::classroom::school::scoring::check;
use crate::engine::rating::{Response, draw_score};
use crate::engine::seed::Random;
use crate::engine::{Level, Puzzle, Seed, Weights};
use crate::game::Screen;
use crate::game::bank::{Bank, Banked};
use crate::game::event::Event;
use crate::game::learner::{Challenge, Estimator, Learner, Observation};
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;
use crate::store::Shelf;

const PUPILS: usize = 300;
const ANSWERS_A_SITTING: usize = 10;

/// Abilities are uniform on [−4, 4]. Play is the game's own: its learner chooses the level, and its
/// bank the puzzle. The bank is rated again after each round of ten.
struct Simulated {
    bank: Vec<Puzzle>,
    truth: Vec<f64>,
    meetings: Vec<Meeting>,
    report: BankReport,
}

impl Simulated {
    fn run(seed: u64, answers: usize, truth: impl Fn(&Puzzle, &mut Random) -> f64) -> Self {
        let (bank, mut random) = (first_bank(), Seed(seed).random(0));
        let index: HashMap<_, _> = bank.iter().cloned().zip(0_u32..).collect();
        let fresh: Vec<Vec<_>> = Level::all()
            .map(|level| (0..20).map(|at| level.puzzle(Seed(seed), at)).collect())
            .collect();
        let fresh: Vec<Vec<_>> = fresh
            .into_iter()
            .map(|all| all.into_iter().map(|it| (it.difficulty().logits(), it)).collect())
            .collect();
        let truths = bank.iter().map(|puzzle| truth(puzzle, &mut random)).collect();
        let mut school =
            Self { report: rate(&bank, &[]), bank, truth: truths, meetings: Vec::new() };
        let mut pupils: Vec<_> = (0..PUPILS)
            .map(|_| (8.0 * random.fraction() - 4.0, Learner::default(), HashSet::new()))
            .collect();
        for _ in 0..answers / ANSWERS_A_SITTING {
            for (pupil, (ability, learner, met)) in (0..).zip(&mut pupils) {
                let unmet =
                    (0..).zip(&school.report.puzzles).filter(|(number, _)| !met.contains(number));
                let puzzles = unmet
                    .map(|(_, it)| Banked { puzzle: it.puzzle.clone(), rating: it.rating })
                    .collect();
                let mut offered = Bank { puzzles, ..Bank::default() };
                for _ in 0..ANSWERS_A_SITTING {
                    let level =
                        learner.next_level(Estimator::Bayes, Challenge::Normal, &mut random);
                    let drawn = offered.draw(level, &mut random, |_| true);
                    let drawn = drawn.map(|(puzzle, rating)| (index[&puzzle.unlabelled()], rating));
                    let (difficulty, real) = match drawn {
                        Some((number, rating)) => (rating, school.truth[number as usize]),
                        None => {
                            let (predicted, puzzle) =
                                &fresh[usize::from(level.number()) - 1][random.below(20)];
                            (*predicted, truth(puzzle, &mut random))
                        }
                    };
                    let score = draw_score(*ability - real, random.fraction());
                    let response = Response::Score(score);
                    learner.observe(Observation {
                        difficulty,
                        response,
                        may_rise: score > 0.0,
                        days_away: 0.0,
                    });
                    if let Some((puzzle, _)) = drawn.filter(|&(number, _)| met.insert(number)) {
                        school.meetings.push(Meeting { pupil, puzzle, response });
                    }
                }
            }
            school.report = rate(&school.bank, &school.meetings);
        }
        school
    }

    /// The root of the mean squared error, with each puzzle weighed by how many children have met it.
    fn error(&self, weight: impl Fn(u32) -> f64) -> f64 {
        let squares = self
            .report
            .puzzles
            .iter()
            .zip(&self.truth)
            .map(|(it, truth)| weight(it.children) * (it.rating - truth).powi(2));
        (squares.sum::<f64>()
            / self.report.puzzles.iter().map(|it| weight(it.children)).sum::<f64>())
        .sqrt()
    }
}

fn off_by_chance(puzzle: &Puzzle, random: &mut Random) -> f64 {
    puzzle.difficulty().logits() + random.normal()
}

#[test]
fn in_a_simulated_school_the_ratings_find_the_truth_within_100_answers() {
    for seed in 1..=3 {
        let school = Simulated::run(seed, 100, off_by_chance);
        let (as_played, of_met, of_all) = (
            school.error(f64::from),
            school.error(|children| f64::from(children > 0)),
            school.error(|_| 1.0),
        );
        let met: Vec<_> = school.report.puzzles.iter().filter(|it| it.children > 0).collect();
        let drift = met.iter().map(|it| it.rating - it.predicted).sum::<f64>() / met.len() as f64;
        println!(
            "seed {seed}: {as_played:.3} as played, {of_met:.3} over the {} met, {of_all:.3} over all {}; drift {drift:.3}",
            met.len(),
            school.bank.len()
        );
        assert!(as_played <= 0.35 && drift.abs() < 0.05);
    }
}

#[test]
fn a_feature_that_is_misjudged_gets_a_better_weight_for_fresh_puzzles() {
    let mut real = Weights::default();
    (real.0[2], real.0[4]) = (real.0[2] + 300, real.0[4] + 800);
    real.0[0] -= 1300;
    let school = Simulated::run(4, 100, |puzzle, _| puzzle.difficulty().under(&real));
    let error = |weights: Weights| {
        let fresh = Level::all()
            .take(22)
            .flat_map(|level| (0..10).map(move |at| level.puzzle(Seed(99), at).difficulty()));
        (fresh.map(|it| (it.under(&weights) - it.under(&real)).powi(2)).sum::<f64>() / 220.0).sqrt()
    };
    let (before, after) = (error(Weights::default()), error(school.report.weights));
    println!("fresh puzzles: {before:.3} before, {after:.3} after");
    assert!(after < 0.6 * before);
}

#[test]
fn one_child_cannot_move_a_rating_far() {
    for answers in [0, 10, 100] {
        let school = Simulated::run(5, answers, off_by_chance);
        let spiteful = |puzzle| Meeting {
            pupil: -1,
            puzzle,
            response: Response::Score(if puzzle % 2 == 0 { 1.0 } else { -1.0 }),
        };
        let meetings: Vec<_> = school
            .meetings
            .iter()
            .copied()
            .chain((0..school.bank.len() as u32).map(spiteful))
            .collect();
        let after = rate(&school.bank, &meetings).puzzles;
        let moves: Vec<_> = after
            .iter()
            .zip(&school.report.puzzles)
            .map(|(one, other)| (one.rating - other.rating).abs())
            .collect();
        let (most, mean) = (
            moves.iter().copied().fold(0.0, f64::max),
            moves.iter().sum::<f64>() / moves.len() as f64,
        );
        println!(
            "after {answers} answers a pupil, one child moves a rating by {mean:.2}, and at most by {most:.2}"
        );
        assert!(most < 0.8 && mean < 0.25);
    }
}

#[test]
fn the_server_leaves_all_honest_play_as_it_is() {
    let device = Device::default();
    for query in ["", "timer=off", "seconds=7&level=9", "chapter=red", "chapter=orange"] {
        let mut table = device.open(query);
        for turn in 0..24_u64 {
            for _ in 0..40 {
                let screen = table.wait(1000).game.screen;
                match screen {
                    Screen::Play if table.game.open_turn().is_some() => break,
                    Screen::Play | Screen::Intro => table.send(Event::Next),
                    _ => table.send(Event::Start),
                };
            }
            table.wait(400 + turn * turn * 97).send(if turn % 5 == 4 {
                Event::Hint
            } else {
                Event::Wake
            });
            match turn % 4 {
                _ if table.game.open_turn().is_none() => &mut table,
                0 => table.answer_wrongly(),
                1 => table.send(Event::Skip),
                _ => table.answer_rightly(),
            };
        }
    }
    let entries: Vec<_> = device
        .records(Shelf::Large)
        .into_iter()
        .filter(|(key, _)| key.starts_with("log/"))
        .collect();
    assert!(entries.len() >= 110, "{}", entries.len());
    for (_, record) in entries {
        assert_eq!(check(&record).unwrap().record, record);
    }
}

#[test]
fn the_most_missed_puzzle_is_found_whatever_its_flowers() {
    let pupil = |(id, query): (u64, &str)| {
        let mut table = Table::knowing_all(query);
        table.answer_wrongly().next().answer_wrongly();
        Pupil { id, log: table.round().log.clone(), ..Pupil::default() }
    };
    let lessons = [
        "puzzle=2x3.AB-oo,2x3.AB-gr.AC-gr",
        "puzzle=2x3.CA-oo,2x3.CA-oo",
        "puzzle=2x3.BA-oo,1x2.A-r",
    ];
    let pupils: Vec<_> = (1..).zip(lessons).map(pupil).collect();
    let missed = most_missed(pupils.iter(), 10_000);
    assert_eq!(
        Vec::from_iter(missed.iter().map(|it| (&*it.puzzle, it.children))),
        [("2x3.AB-oo", 3)]
    );
    assert_eq!(most_missed(pupils.iter(), 86_400_000), []);
}
