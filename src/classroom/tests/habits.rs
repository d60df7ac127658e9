use crate::classroom::class::Pupil;
use crate::classroom::export;
use crate::classroom::habits::{Habits, chances};
use crate::engine::seed::Random;
use crate::engine::{Code, Level, Puzzle, Seed};
use crate::game::answer::Answer;
use crate::game::log::Entry;
use crate::game::misreading::{Misread, Misreading};

/// Wrong answers to `count` puzzles, of those for which `answer` has one.
fn log(
    seed: u64,
    count: usize,
    answer: impl Fn(&Puzzle, &mut Random) -> Option<Code>,
) -> Vec<Entry> {
    let mut random = Seed(seed).random(0);
    let entry = |index: u64| {
        let puzzle = Level::new(5 + (index % 12) as u8)?.puzzle(Seed(seed), index);
        let given = answer(&puzzle, &mut random).filter(|&given| given != puzzle.answer())?;
        Some(Entry::new(index, 0, 0, &Answer::unscored(puzzle.into(), Some(given)), 0.0))
    };
    (0..).filter_map(entry).take(count).collect()
}

fn misreading(how: Misreading) -> impl Fn(&Puzzle, &mut Random) -> Option<Code> {
    move |puzzle, _| {
        puzzle
            .board()
            .codes()
            .find(|&code| Misread::of(puzzle, code).is_some_and(|it| it.how == how))
    }
}

#[test]
fn a_habit_is_claimed_from_several_answers_and_not_from_two() {
    for how in Misreading::ALL {
        let habits =
            |count| Habits::of(&log(1, count, misreading(how))).habits().collect::<Vec<_>>();
        assert_eq!(
            (habits(2), habits(8)),
            (vec![], Vec::from_iter((how != Misreading::RowIgnored).then_some(how)))
        );
    }
}

#[test]
fn the_same_puzzle_missed_again_and_again_is_one_answer() {
    let once = log(1, 1, misreading(Misreading::LinedUp));
    assert_eq!(Habits::of(&vec![once[0].clone(); 9]).wrong, 1);
}

#[test]
fn a_pupil_who_guesses_is_seldom_given_a_habit() {
    let guess = |puzzle: &Puzzle, random: &mut Random| Some(puzzle.board().random_code(random));
    let accused =
        (0..300).filter(|&seed| Habits::of(&log(seed, 20, guess)).habits().count() > 0).count();
    println!("{accused} of 300 simulated guessers");
    assert!(accused <= 15);
}

#[test]
fn a_random_wrong_answer_seldom_fits_a_misreading_above_the_first_levels() {
    for levels in [1..=10, 11..=20, 21..=30] {
        let puzzles = levels.clone().flat_map(|level| (0..30).map(move |index| (level, index)));
        let all: Vec<_> = puzzles
            .map(|(level, index)| chances(&Level::new(level).unwrap().puzzle(Seed(1), index)))
            .collect();
        let percent =
            Misreading::ALL.map(|how| all.iter().map(|each| each[how as usize]).sum::<f64>() / 3.0);
        println!(
            "levels {levels:?}: {:.1?}",
            Misreading::ALL.iter().zip(percent).collect::<Vec<_>>()
        );
        assert!(percent.iter().sum::<f64>() < if *levels.start() == 1 { 75.0 } else { 25.0 });
    }
}

#[test]
fn the_answer_log_names_the_misreading() {
    let log = log(1, 1, misreading(Misreading::CountedTwice));
    let pupil = Pupil { name: "Ann".into(), log: log.into(), ..Pupil::default() };
    let table = export::csv(&export::rows(&[pupil], false), b',');
    assert!(table.contains(",misreading\r\n") && table.ends_with(",counted-twice\r\n"));
}
