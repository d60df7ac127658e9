//! Backups, two teachers and two tabs.

use super::teacher::Desk;
use crate::classroom::class::{ClassJob, Whom};
use crate::game::save::read_cards;
use crate::game::tests::device::Device;
use crate::game::tests::table::golden;
use crate::store::tests::Disk;

fn colleague_of(desk: &Desk) -> Desk {
    let mut colleague = Desk::on(Disk::default(), 2);
    colleague.paste(&desk.classes.backup());
    colleague
}

fn swap(one: &mut Desk, other: &mut Desk) {
    let (first, second) = (one.classes.backup(), other.classes.backup());
    one.paste(&second);
    other.paste(&first);
    assert_eq!(one.classes.backup(), other.classes.backup());
}

#[test]
fn the_desk_counts_the_work_that_no_backup_holds() {
    let (mut desk, tablet) = (Desk::with("Ana"), Device::default());
    assert_eq!(desk.classes.unheld(), (0, true));
    desk.lesson("Ana", &tablet, 1, 1);
    desk.edit(desk.classes.backed_up());
    assert_eq!(
        [&desk.reloaded(), &colleague_of(&desk)].map(|it| it.classes.unheld()),
        [(0, false); 2]
    );
    desk.lesson("Ana", &tablet, 0, 1);
    assert_eq!(desk.classes.unheld(), (1, true));
}

#[test]
fn two_teachers_end_with_the_same_class_and_lose_nothing() {
    let mut one = Desk::with("Ana\nBo\nCy");
    let mut other = colleague_of(&one);
    one.lesson("Ana", &Device::numbered(1), 2, 3);
    one.edit(one.classes.renaming(&one.pupil("Bo"), "Bob".into(), "Owls".into()));
    one.edit(one.classes.planner().set(2, Whom::Group("Owls".into())));
    other.lesson("Ana", &Device::numbered(2), 1, 2);
    other.lesson("Bo", &Device::numbered(3), 1, 4);
    other.list("Dee");
    swap(&mut one, &mut other);
    assert_eq!(other.rows(), "Ana 5, Bob 4, Cy 0, Dee 0");
    assert_eq!(other.classes.lesson_of(&other.pupil("Bob")).unwrap().kept.id, 2);
    let once = one.classes.backup();
    swap(&mut one, &mut other);
    assert_eq!(one.classes.backup(), once);
}

#[test]
fn opposite_merges_leave_one_pupil_with_all_the_work() {
    let mut one = Desk::with("Ana\nAnna");
    one.lesson("Ana", &Device::numbered(1), 1, 3);
    one.lesson("Anna", &Device::numbered(2), 1, 2);
    let mut other = colleague_of(&one);
    one.edit(one.classes.merging(&[(&one.pupil("Ana"), &one.pupil("Anna"))]));
    other.edit(other.classes.merging(&[(&other.pupil("Anna"), &other.pupil("Ana"))]));
    swap(&mut one, &mut other);
    assert!(one.classes.pupils.iter().map(|it| it.pupil.log.len()).eq([5]), "{}", one.rows());
}

#[test]
fn an_undone_merge_is_undone_for_the_colleague_too() {
    let mut one = Desk::with("Ana\nBo");
    one.edit(one.classes.merging(&[(&one.pupil("Ana"), &one.pupil("Bo"))]));
    let mut other = colleague_of(&one);
    one.edit(one.classes.undoing());
    swap(&mut one, &mut other);
    assert_eq!(other.rows(), "Ana 0, Bo 0");
}

#[test]
fn a_move_that_was_undone_does_not_come_back_with_an_older_copy() {
    let mut desk = Desk::with("Ana\nBo");
    desk.lesson("Bo", &Device::default(), 1, 3);
    let (ana, bo) = (desk.pupil("Ana"), desk.pupil("Bo"));
    desk.edit(desk.classes.moving_hand_in(&bo.hand_ins[0].key, &bo, &ana, desk.classes.open()));
    let older = desk.classes.backup();
    desk.edit(desk.classes.undoing());
    assert_eq!((desk.paste(&older).changes, &*desk.rows()), (0, "Ana 0, Bo 3"));
}

#[test]
fn a_tab_that_has_not_heard_of_another_loses_none_of_its_work() {
    let mut one = Desk::with("Ana\nBo");
    let mut stale = one.reloaded();
    one.lesson("Ana", &Device::numbered(1), 1, 3);
    one.list("Cy");
    stale.lesson("Bo", &Device::numbered(2), 1, 2);
    stale.list("Dee");
    one.run(ClassJob::Refresh);
    assert_eq!(one.rows(), "Ana 3, Bo 2, Cy 0, Dee 0");
}

#[test]
fn a_class_of_version_2_and_its_card_open_whole() {
    let (text, mut desk) = (golden("class-v2/backup.txt"), Desk::new());
    desk.paste(&text);
    assert_eq!((&*desk.classes.open().name, &desk.classes.backup()), ("Owls <b>", &text));
    assert_eq!(desk.rows(), "Ana 14, Bo 3, Zoë 6");
    let title = |label| desk.classes.lesson_of(&desk.pupil(label)).unwrap().lesson.title.clone();
    assert_eq!(["Ana", "Bo", "Zoë"].map(title), ["Extra", "Extra", "Red · Green"]);
    assert_eq!(desk.pupil("Bo").group, "Blue");

    let card = read_cards(golden("class-v2/card.txt").trim()).unwrap().remove(0);
    assert_eq!((card.id, &*card.name), (desk.pupil("Zoë").id, "Zoë"));
    assert_eq!(card.carried.stars, *desk.classes.pupil(card.id).unwrap().stars());
    assert!(card.lesson.contains("chapter=red,green"));
}
