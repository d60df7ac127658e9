use super::teacher::{Desk, scan, trial};
use crate::classroom::class::Whom;
use crate::classroom::course::{ADAPTIVE_PLAY, State};
use crate::classroom::gradebook;
use crate::classroom::lesson::Lesson;
use crate::game::chapters::Chapter;
use crate::game::settings::Settings;
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;

fn set(desk: &mut Desk, lesson: u64, whom: Whom) {
    desk.edit(desk.classes.planner().set(lesson, whom));
}

fn keep(desk: &mut Desk, query: &str) -> u64 {
    desk.edit(desk.classes.planner().keep(&Lesson::of(&Settings::in_query(query))));
    desk.classes.lessons.last().unwrap().kept.id
}

fn missing(desk: &Desk) -> Vec<&str> {
    desk.classes.missing().iter().map(|report| &*report.pupil.label).collect()
}

#[test]
fn six_weeks_cover_the_path_in_order_each_with_puzzles_to_show_and_to_print() {
    let lessons = Desk::new().classes.lessons;
    assert!(
        lessons.len() == 6
            && lessons.iter().flat_map(|it| it.lesson.chapters.clone()).eq(Chapter::all())
    );
    for planned in lessons.iter() {
        assert_eq!(planned.to_show().len(), 2 * planned.lesson.chapters.len());
        assert!(planned.puzzles().len() >= 5 && planned.puzzles() == planned.puzzles());
    }
}

#[test]
fn the_order_and_the_teachers_own_lessons_are_kept_with_the_class() {
    let mut desk = Desk::with("Ana");
    keep(&mut desk, "lesson=Extra&levels=2-6");
    let own = keep(&mut desk, "lesson=Extra&levels=2-6");
    for (lesson, by) in [(own, -1), (1, -1), (1, 1), (6, 1)] {
        desk.edit(desk.classes.planner().shift(lesson, by));
    }
    desk.edit(desk.classes.planner().remove(&desk.classes.lessons[0], true));
    let order = |desk: &Desk| {
        Vec::from_iter(
            desk.classes.lessons.iter().filter(|it| !it.kept.is_removed).map(|it| it.kept.id),
        )
    };
    assert_eq!(order(&desk.reloaded()), [1, 3, 4, 5, own, 6]);
    let other = desk.add_class("Other");
    assert_eq!(order(desk.open(other)), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_pupil_has_the_lesson_that_was_set_last_for_the_class_their_group_or_them() {
    let mut desk = Desk::with("Ana\nBo\nCy");
    let lessons = |desk: &Desk| {
        ["Ana", "Bo", "Cy"]
            .map(|it| desk.classes.lesson_of(&desk.pupil(it)).map_or(0, |it| it.kept.id))
    };
    desk.edit(desk.classes.grouping(&[&desk.pupil("Bo"), &desk.pupil("Cy")], "Owls"));
    assert_eq!((lessons(&desk), &*desk.card("Ana").0), ([0; 3], ""));
    let cy = desk.pupil("Cy").id;
    set(&mut desk, 1, Whom::Class);
    set(&mut desk, 2, Whom::Group("Owls".into()));
    set(&mut desk, 3, Whom::Pupil(cy));
    assert_eq!((lessons(&desk), desk.classes.next_lesson().unwrap().kept.id), ([1, 2, 3], 4));
    set(&mut desk, 1, Whom::Class);
    set(&mut desk, ADAPTIVE_PLAY, Whom::Pupil(cy));
    assert_eq!(lessons(&desk), [1, 1, 0]);
}

#[test]
fn the_grid_and_the_gradebook_say_done_begun_or_nothing_yet() {
    let (mut desk, tablet) = (Desk::with("=1+1\nBo\nCy"), Device::default());
    set(&mut desk, 1, Whom::Class);
    for label in ["Bo", "Cy", "Cy"] {
        desk.collect(trial(&mut scan(&tablet, &desk.card(label), 8), Table::answer_rightly));
    }
    let state =
        |label| desk.classes.mark(&desk.classes.lessons[0], &desk.pupil(label)).unwrap().state;
    assert_eq!(["=1+1", "Bo", "Cy"].map(state), [State::NothingYet, State::Begun, State::Done]);
    assert_eq!((missing(&desk), missing(&desk.reloaded())), (vec!["=1+1"], vec!["=1+1", "Bo"]));

    let (own, bo) = (keep(&mut desk, "lesson=A;B&levels=1-4&count=2"), desk.pupil("Bo").id);
    set(&mut desk, own, Whom::Pupil(bo));
    assert_eq!(missing(&desk), ["=1+1", "Bo"]);
    desk.lesson("Bo", &tablet, 1, 2);
    let table = gradebook::table(&desk.classes, b';');
    assert!(
        table.lines().next().unwrap().ends_with(";\"A;B\";\"A;B: Right\";\"A;B: Answers\""),
        "{table}"
    );
    let rows = ["'=1+1;;;0;nothing yet;0;0;;;", "Bo;;;5;begun;3;3;done;2;2", "Cy;;;6;done;6;6;;;"];
    assert_eq!(Vec::from_iter(table.lines().skip(1)), rows);
}

#[test]
fn with_no_lesson_set_those_are_missing_who_have_handed_in_nothing_today() {
    let mut desk = Desk::with("Ana\nBo\nCy");
    desk.lesson("Ana", &Device::numbered(1), 0, 1);
    desk.lesson("Bo", &Device::numbered(2), 7, 1);
    assert_eq!((missing(&desk), missing(&desk.reloaded())), (vec!["Cy"], vec!["Bo", "Cy"]));
}
