use super::teacher::NOW_MS;
use crate::classroom::class::{Pupil, roster, sample};
use crate::classroom::export::{self, CODEBOOK};
use crate::classroom::pupil_report::{PupilReport, median};
use crate::classroom::puzzle_report::{ladder, puzzle_reports};
use crate::text::Language;

fn pupils() -> Vec<Pupil> {
    roster(Language::ENGLISH, &sample::class(NOW_MS), None)
}

#[test]
fn puzzles_add_up_and_the_gap_between_lessons_shows() {
    let reports: Vec<_> =
        pupils().into_iter().map(|pupil| PupilReport::new(pupil, NOW_MS)).collect();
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
    let table = export::csv(&export::rows(&pupils(), true), b',');
    let described = CODEBOOK.lines().skip(2).filter_map(|line| line.split(' ').next());
    assert!(table.lines().next().unwrap().split(',').eq(described));
    let alone = |index: usize| export::csv(&export::rows(&pupils()[index..=index], true), b',');
    assert_ne!(alone(0).lines().nth(1).unwrap()[..18], alone(1).lines().nth(1).unwrap()[..18]);
    assert!(table.lines().skip(1).all(|row| {
        let (before_misreading, _) = row.rsplit_once(',').unwrap();
        row.starts_with("pupil ") && before_misreading.ends_with(",,")
    }));
}
