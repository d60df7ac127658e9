use super::lesson_kinds::{drawn, recalled};
use crate::classroom::class::{Pupil, roster, sample};
use crate::classroom::draft::DraftChange;
use crate::classroom::export::{self, CODEBOOK};
use crate::classroom::pupil_report::{Concern, PupilReport, median, next_lesson};
use crate::classroom::puzzle_report::{ladder, puzzle_reports};
use crate::game::answer::Outcome;
use crate::game::preferences::Timer;
use crate::game::skill::Skill;
use crate::text::Language;

fn pupils() -> Vec<Pupil> {
    roster(Language::ENGLISH, &sample::class(1_800_000_000_000), None)
}

#[test]
fn exactly_the_simulated_guessers_are_told_to_guess() {
    let reports = pupils().into_iter().map(PupilReport::new);
    let mut guessers: Vec<_> = reports
        .filter(|report| report.concern == Some(Concern::GuessesFast))
        .map(|report| report.pupil.senders[0].0)
        .collect();
    guessers.sort();
    assert_eq!(guessers, [5, 17]);
}

#[test]
fn a_pupil_who_only_skips_is_stuck_and_gets_puzzles_of_that_kind() {
    let mut pupil = pupils().remove(0);
    pupil
        .log
        .iter_mut()
        .for_each(|entry| (entry.outcome, entry.skill) = (Outcome::Skipped, Skill::Matching));
    let report = PupilReport::new(pupil.clone());
    assert_eq!(report.concern, Some(Concern::Stuck(Skill::Matching)));
    let mut draft = recalled("levels=1-15", "");
    draft.apply(DraftChange::Follow(Box::new(next_lesson(report.concern, &[report])), Vec::new()));
    let lesson = drawn(draft).lesson;
    assert_eq!((lesson.puzzles.len(), lesson.timer), (8, Some(Timer::Off)));
    assert!(lesson.puzzles.iter().all(|puzzle| Skill::of(puzzle) == Skill::Matching));
    pupil.log.truncate(4);
    assert_eq!(PupilReport::new(pupil).concern, None);
}

#[test]
fn puzzles_add_up_and_the_gap_between_lessons_shows() {
    let reports: Vec<_> = pupils().into_iter().map(PupilReport::new).collect();
    let puzzles = puzzle_reports(&reports);
    for puzzle in &puzzles {
        assert_eq!(
            puzzle.right + puzzle.wrong_answers.iter().map(|wrong| wrong.1).sum::<usize>(),
            puzzle.answers
        );
        assert!(puzzle.wrong_answers.is_sorted_by(|one, other| one.1 >= other.1));
    }
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.answers).sum::<usize>(), 24 * 24);
    let gaps: Vec<_> = ladder(&reports, &puzzles)
        .into_iter()
        .filter(|rung| rung.is_gap)
        .map(|rung| rung.level.number())
        .collect();
    assert!(!gaps.is_empty() && gaps.iter().all(|&level| level == 14 || level > 20), "{gaps:?}");
    assert_eq!((median([9, 1, 4, 2].into_iter()), median([3].into_iter())), (3, 3));
}

#[test]
fn the_codebook_has_every_column_and_an_anonymous_log_no_names() {
    let table = export::csv(&export::rows(&pupils(), true), b',').unwrap();
    let described = CODEBOOK.lines().skip(2).filter_map(|line| line.split(' ').next());
    assert!(table.lines().next().unwrap().split(',').eq(described));
    let alone =
        |index: usize| export::csv(&export::rows(&pupils()[index..=index], true), b',').unwrap();
    assert_ne!(alone(0).lines().nth(1).unwrap()[..18], alone(1).lines().nth(1).unwrap()[..18]);
    assert!(table.lines().skip(1).all(|row| {
        let (before_misreading, _) = row.rsplit_once(',').unwrap();
        row.starts_with("pupil ") && before_misreading.ends_with(",,")
    }));
}
