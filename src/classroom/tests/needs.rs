//! Who needs me, with what, and what shall I do next.

use super::teacher::{Desk, scan, trial};
use crate::classroom::class::Whom;
use crate::classroom::classes::ClassesChange;
use crate::classroom::needs::{Remedy, Trouble};
use crate::classroom::pupil_report::PupilReport;
use crate::classroom::sentences;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::misreading::{Misread, Misreading};
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;
use crate::text::Language;

/// A class of Ana and Bo, where Bo has answered `count` puzzles of a link in this way.
fn after(query: &str, count: usize, answer: impl Fn(&mut Table)) -> Desk {
    let mut desk = Desk::with("Ana\nBo");
    let mut table = scan(&Device::default(), &(query.to_owned(), desk.card("Bo").1), 1);
    for _ in 0..count {
        if table.game.screen != Screen::Play {
            table.wait(1000).send(Event::Start);
        }
        answer(table.wait(9000));
        table.next();
    }
    desk.collect(&mut table);
    desk
}

fn bo(desk: &Desk) -> &PupilReport {
    &desk.classes.pupils[1]
}

fn said(desk: &Desk) -> Option<String> {
    Some(sentences::trouble(Language::ENGLISH, "Bo", bo(desk).insight().need?))
}

fn prescribe(desk: &mut Desk) -> Remedy {
    let remedy = bo(desk).insight().need.unwrap().remedy;
    desk.edit(desk.classes.planner().prescribe(Language::ENGLISH, remedy, &[bo(desk)]));
    remedy
}

#[test]
fn a_child_who_takes_a_hint_on_every_puzzle_is_noticed_and_gets_no_high_level() {
    let desk = after("level=1", 10, |table| {
        table.send(Event::Hint).send(Event::CloseGuide).answer_rightly();
    });
    assert_eq!(said(&desk).unwrap(), "Bo leans on hints (8 of the last 8 puzzles).");
    assert_eq!(sentences::level(Language::ENGLISH, bo(&desk)), "Level 1");
}

#[test]
fn a_child_who_fails_every_two_place_puzzle_is_noticed_and_gets_a_lesson_within_reach() {
    let mut desk = after("", 30, |table| match table.turn().puzzle.board().places() {
        1 => _ = table.answer_rightly(),
        _ => _ = table.send(Event::Skip),
    });
    assert_eq!(bo(&desk).insight().need.unwrap().trouble, Trouble::FailsSize(2));
    assert!(
        sentences::remedy(Language::ENGLISH, prescribe(&mut desk)).starts_with("Set chapter 2")
    );
    let puzzles = desk.classes.lesson_of(&bo(&desk).pupil).unwrap().puzzles();
    assert!(puzzles.iter().all(|puzzle| puzzle.board().places() < 4));
    assert!(desk.classes.lesson_of(&desk.pupil("Ana")).is_none());
}

#[test]
fn a_child_who_takes_orange_for_green_gets_that_chapter_and_is_cleared_by_passing_it() {
    let mut desk = after("board=3x4&timer=off", 30, |table| {
        let puzzle = table.turn().puzzle.clone();
        let fits = |&code: &_| {
            Misread::of(&puzzle, code).is_some_and(|it| it.how == Misreading::OrangeAsGreen)
        };
        table
            .wait(20_000)
            .answer(&puzzle.board().codes().find(fits).unwrap_or(puzzle.answer()).to_string());
    });
    assert!(said(&desk).unwrap().starts_with("Bo takes orange for green ("), "{:?}", said(&desk));
    let remedy = prescribe(&mut desk);
    assert!(sentences::remedy(Language::ENGLISH, remedy).starts_with("Set chapter 4"));
    assert!(desk.classes.is_prescribed(remedy, &bo(&desk).pupil));
    desk.collect(trial(
        &mut scan(&Device::numbered(2), &desk.card("Bo"), 0),
        Table::answer_rightly,
    ));
    assert!(bo(&desk).insight().need.is_none_or(|need| need.remedy != remedy));
}

#[test]
fn a_child_who_misses_or_skips_a_chapters_puzzles_is_noticed() {
    let ways: [fn(&mut Table) -> &mut Table; 2] =
        [Table::answer_wrongly, |table| table.send(Event::Skip)];
    for way in ways {
        let mut desk = Desk::with("Ana\nBo");
        desk.edit(desk.classes.planner().set(5, Whom::Class));
        desk.collect(trial(&mut scan(&Device::default(), &desk.card("Bo"), 0), way));
        let sentence = "Bo has not passed “Counting” yet (3 of its 3 puzzles missed).";
        assert_eq!(said(&desk).as_deref(), Some(sentence));
    }
}

#[test]
fn a_child_who_is_half_way_through_a_chapters_practice_needs_no_help() {
    let mut desk = Desk::with("Ana\nBo");
    desk.edit(desk.classes.planner().set(5, Whom::Class));
    let mut table = scan(&Device::default(), &desk.card("Bo"), 0);
    table.wait(1000).send(Event::Start);
    while table.game.screen == Screen::Intro {
        table.next();
    }
    desk.collect(table.play(4));
    assert_eq!((&*desk.rows(), said(&desk)), ("Ana 0, Bo 4", None));
}

#[test]
fn the_class_goes_on_without_cancelling_a_pupils_remedy() {
    let mut desk = after("", 5, |table| _ = table.send(Event::Skip));
    let remedy = prescribe(&mut desk);
    desk.edit(desk.classes.going_on(2));
    assert!(desk.classes.is_prescribed(remedy, &bo(&desk).pupil));
    assert_eq!(desk.classes.lesson_of(&desk.pupil("Ana")).unwrap().kept.id, 2);
}

#[test]
fn few_answers_give_no_level_and_no_finding_and_skipping_all_is_noticed() {
    let skipping = |count| after("", count, |table| _ = table.send(Event::Skip));
    let desk = skipping(4);
    let levels =
        [0, 1].map(|index| sentences::level(Language::ENGLISH, &desk.classes.pupils[index]));
    assert_eq!((said(&desk), levels), (None, ["No answers yet", "No level yet"].map(String::from)));
    assert_eq!(said(&skipping(5)).unwrap(), "Bo missed all 5 puzzles with one place.");
    assert_eq!(said(&after("", 30, |table| _ = table.answer_rightly())), None);
}

#[test]
fn exactly_the_simulated_guessers_form_the_group_that_should_take_its_time() {
    let mut desk = Desk::new();
    desk.classes.apply(ClassesChange::Open(None));
    let mut guessers: Vec<_> =
        desk.classes.needs()[&Remedy::Calm].iter().map(|(it, _)| it.pupil.id).collect();
    guessers.sort();
    assert_eq!(guessers, [5, 17]);
}

#[test]
fn the_week_tells_what_has_changed() {
    let (mut desk, tablet) = (Desk::with("Ana\nBo"), Device::default());
    desk.lesson("Bo", &tablet, 8, 5);
    let before = bo(&desk).figures.level.unwrap();
    assert_eq!(sentences::week(Language::ENGLISH, bo(&desk)), "No answers.");
    desk.lesson("Bo", &tablet, 1, 10);
    let now = bo(&desk).figures.level.unwrap();
    assert_eq!(
        sentences::week(Language::ENGLISH, bo(&desk)),
        format!("10 answers. From level {before} to {now}.")
    );
}
