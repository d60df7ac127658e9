//! Classes as a whole.

use std::rc::Rc;

use super::teacher::{DAY_MS, Desk, NOW_MS, work};
use crate::classroom::class::{ClassJob, Edit};
use crate::classroom::classes::ClassesChange;
use crate::classroom::pupil_report::{Column, Share, sorted};
use crate::game::save::HandIn;
use crate::game::tests::device::Device;
use crate::store::tests::Fault;

/// The sample's first hand-ins, under this title.
fn collect(desk: &mut Desk, count: usize, title: &str) {
    let titled = work()
        .into_iter()
        .take(count)
        .map(|work| HandIn { lesson_title: title.to_owned(), ..work });
    desk.paste(&titled.map(|work| work.write() + "\n").collect::<String>());
}

#[test]
fn a_hand_in_goes_to_the_open_class_and_a_lesson_is_not_carried_to_another() {
    let mut desk = Desk::new();
    collect(&mut desk, 1, "Week 1");
    let first = desk.classes.open().id;
    desk.classes.apply(ClassesChange::Lesson(Some("Week 1".to_owned())));
    desk.edit(desk.classes.adding_class("Other".into()));
    assert_eq!(
        (&*desk.classes.open().name, desk.classes.all.len(), &*desk.rows()),
        ("Other", 2, "")
    );
    collect(&mut desk, 6, "");
    assert!(desk.classes.titles().is_empty() && desk.classes.view.lesson.is_none());
    assert_eq!(desk.classes.open().hand_ins.len(), 6);
    desk.edit(desk.classes.deleting_class());
    assert_eq!((desk.classes.view.class, desk.classes.open().hand_ins.len()), (first, 1));
    assert_eq!(desk.classes.told, None);
}

#[test]
fn classes_sort_by_name_and_a_double_press_makes_one() {
    let mut desk = Desk::new();
    for name in ["Owls", "bees", "Ants"] {
        let presses = [(); 2].map(|()| desk.classes.adding_class(name.into()));
        presses.into_iter().for_each(|edit| desk.edit(edit));
    }
    let reloaded = desk.reloaded();
    assert!(reloaded.classes.all.iter().map(|class| &class.name).eq(["Ants", "bees", "Owls"]));
}

#[test]
fn a_deleted_class_comes_back_whole_after_a_reload_until_that_is_given_up() {
    let mut desk = Desk::with("Ana\nBo");
    desk.lesson("Bo", &Device::default(), 0, 3);
    let (before, deleting) = (desk.disk.records(), desk.classes.deleting_class());
    let said = "The class “My class” is deleted, with its lessons, 2 pupils and 3 answers.";
    assert_eq!(deleting.description.as_deref(), Some(said));
    desk.edit(deleting);
    let mut desk = desk.reloaded();
    assert_eq!((&*desk.rows(), desk.classes.undoable.as_deref()), ("", Some(said)));
    desk.edit(desk.classes.undoing());
    assert_eq!((&*desk.rows(), desk.disk.records()), ("Ana 0, Bo 3", before));
    desk.edit(desk.classes.deleting_class());
    desk.edit(Edit::forgetting());
    assert_eq!(desk.disk.records(), []);
}

#[test]
fn the_class_that_takes_a_deleted_ones_place_does_not_merge_with_its_backup() {
    let mut desk = Desk::new();
    collect(&mut desk, 1, "Last year");
    let backup = desk.classes.backup();
    desk.edit(desk.classes.deleting_class());
    collect(&mut desk, 2, "This year");
    desk.paste(&backup);
    let mut sizes: Vec<_> = desk.classes.all.iter().map(|class| class.hand_ins.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [1, 2]);
}

#[test]
fn a_class_stays_in_view_while_storage_fails_and_is_written_afterwards() {
    let mut desk = Desk::new();
    collect(&mut desk, 2, "Week 1");
    desk.disk.fail(Fault::Blocked);
    collect(&mut desk, 3, "Week 2");
    assert_eq!((desk.classes.storage_failed, desk.classes.open().hand_ins.len()), (true, 5));
    desk.disk.mend();
    desk.run(ClassJob::Refresh);
    assert_eq!((desk.classes.storage_failed, desk.disk.records().len()), (false, 6));
}

#[test]
fn the_devices_own_players_join_only_the_class_that_the_teacher_puts_them_in() {
    let device = Device::default();
    device.open("").play(4);
    let mut desk = Desk::on(device.large.clone(), 1);
    desk.list("Ana");
    let other = desk.add_class("Other");
    desk.run(ClassJob::ReadDevice);
    assert!(desk.rows() == "Ana 0" && !desk.classes.backup().contains("HANDIN"));
    desk.edit(desk.classes.taking_from_device(&desk.classes.on_device.clone().unwrap()[0]));
    assert!(desk.classes.pupils.iter().map(|it| it.pupil.log.len()).eq([0, 4]), "{}", desk.rows());
    desk.classes.apply(ClassesChange::Lesson(Some(String::new())));
    assert_eq!(desk.classes.chosen().len(), 1);
    assert_eq!(desk.open(other).rows(), "");
}

#[test]
fn pupils_sort_by_a_column() {
    let mut desk = Desk::new();
    desk.classes.apply(ClassesChange::Open(None));
    let by = |column, descending| sorted(&desk.classes.pupils, column, descending);
    assert!(by(Column::Level, true).iter().rev().is_sorted_by_key(|report| report.figures.level));
    assert!(by(Column::Time, false).iter().is_sorted_by_key(|report| report.median_time_ms()));
    let shares = [(0, 1), (0, 2), (1, 2), (3, 4)].map(|(solved, met)| Share::of(solved, met));
    assert_eq!(shares, [Share::Middling, Share::Low, Share::Middling, Share::High]);
}

#[test]
fn the_logs_are_not_worked_through_again_until_the_answers_or_the_week_change() {
    let mut desk = Desk::with("Ana");
    desk.lesson("Ana", &Device::default(), 1, 3);
    let figures = desk.classes.pupils[0].figures.clone();
    desk.run(ClassJob::Refresh);
    desk.edit(desk.classes.naming_class("Owls".into()));
    assert!(Rc::ptr_eq(&figures, &desk.classes.pupils[0].figures));
    desk.classes.around.now_ms = || NOW_MS + 7 * DAY_MS;
    desk.run(ClassJob::Refresh);
    assert_eq!((figures.week.answers, desk.classes.pupils[0].figures.week.answers), (3, 0));
}
