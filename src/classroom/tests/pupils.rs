//! What a teacher does to the pupils of a class.

use std::collections::HashSet;

use super::teacher::{Desk, scan, work};
use crate::classroom::class::{Class, Told, Whom};
use crate::classroom::classes::ClassesChange;
use crate::game::save::HandIn;
use crate::game::tests::device::Device;

/// Ana has 3 answers and Bo 5, all on one tablet.
fn class() -> (Desk, Device) {
    let (mut desk, tablet) = (Desk::with("Ana\nBo\nCy"), Device::default());
    desk.lesson("Ana", &tablet, 2, 3);
    desk.lesson("Bo", &tablet, 2, 5);
    (desk, tablet)
}

fn other(desk: &Desk, id: u64) -> &Class {
    desk.classes.all.iter().find(|class| class.id == id).unwrap()
}

#[test]
fn each_pupil_has_an_id_and_a_picture_of_their_own_that_last() {
    let mut desk = Desk::with(&"Sam\n".repeat(20));
    desk.list(&"Jo\n".repeat(20));
    let looks = |desk: &Desk| {
        Vec::from_iter(desk.classes.pupils.iter().map(|it| (it.pupil.id, it.pupil.picture)))
    };
    let pictures: HashSet<_> = looks(&desk).iter().map(|(_, it)| (it.animal, it.colour)).collect();
    assert_eq!((pictures.len(), looks(&desk.reloaded())), (40, looks(&desk)));
}

#[test]
fn the_same_list_adds_nobody_twice_unless_they_are_other_children() {
    let mut desk = Desk::with("Sam\nSam\nAna");
    desk.list("sam\nSam\nAna\nBo");
    let known = ["sam", "Sam", "Ana"].map(String::from).to_vec();
    let new_ids = vec![desk.pupil("Bo").id];
    assert_eq!(
        desk.classes.told.as_deref(),
        Some(&Told::Listed { added: 1, known, new_ids: new_ids.clone() })
    );
    desk.edit(desk.classes.taking_off(&new_ids));
    desk.edit(desk.classes.adding_names(&["Ana".into()], true));
    assert_eq!(desk.rows(), "Ana 0, Ana (2) 0, Sam 0, Sam (2) 0");
}

#[test]
fn taking_anothers_name_merges_nobody_and_the_old_card_still_works() {
    let (mut desk, tablet) = class();
    let (ana, card) = (desk.pupil("Ana"), desk.card("Ana"));
    desk.edit(desk.classes.renaming(&ana, "Bo".into(), String::new()));
    desk.collect(scan(&tablet, &card, 1).play(1));
    let renamed = &desk.classes.pupil(ana.id).unwrap().pupil;
    assert_eq!((desk.classes.pupils.len(), &*renamed.name, renamed.log.len()), (3, "Bo", 4));
}

#[test]
fn a_merge_says_what_it_touches_holds_for_both_cards_and_can_be_taken_back() {
    let (mut desk, tablet) = class();
    let (ana, card) = (desk.pupil("Ana"), desk.card("Ana"));
    desk.edit(desk.classes.merging(&[(&ana, &desk.pupil("Bo"))]));
    assert_eq!(
        desk.classes.undoable.as_deref(),
        Some("Ana (3 answers) is merged into Bo (5 answers).")
    );
    desk.collect(scan(&tablet, &card, 1).play(1));
    assert_eq!(desk.rows(), "Bo 9, Cy 0");
    desk.edit(desk.classes.undoing());
    assert_eq!((&*desk.rows(), &desk.classes.undoable), ("Ana 4, Bo 5, Cy 0", &None));

    desk.edit(desk.classes.merging(&[(&ana, &desk.pupil("Bo"))]));
    desk.edit(desk.classes.deleting_pupil(&desk.pupil("Cy")));
    desk.edit(desk.classes.separating(ana.id));
    assert_eq!(desk.rows(), "Ana 4, Bo 5");
}

#[test]
fn names_that_differ_only_in_case_are_pointed_out_and_stay_apart_until_merged() {
    let mut desk = Desk::with("Zoë Li");
    for (index, name) in [(0, "Newkid"), (3, "newkid"), (6, "zoe")] {
        desk.paste(&work().remove(index).signed(name).write());
    }
    assert_eq!((desk.classes.pupils.len(), desk.classes.doubles().len()), (4, 2));
    desk.edit(desk.classes.merging(&desk.classes.doubles()));
    desk.paste(&work().remove(7).signed("zoe").write());
    assert_eq!(desk.rows().to_lowercase(), "newkid 16, zoë li 16");
    assert!(desk.classes.doubles().is_empty());
}

#[test]
fn a_moved_hand_in_stays_moved_when_its_answers_come_again() {
    let (mut desk, tablet) = class();
    let (ana, cy) = (desk.pupil("Ana"), desk.pupil("Cy"));
    desk.edit(desk.classes.moving_hand_in(&ana.hand_ins[0].key, &ana, &cy, desk.classes.open()));
    desk.lesson("Ana", &tablet, 1, 2);
    assert_eq!(desk.rows(), "Ana 2, Bo 5, Cy 3");
    desk.edit(desk.classes.undoing());
    assert_eq!(desk.rows(), "Ana 5, Bo 5, Cy 0");
}

#[test]
fn a_hand_in_moves_to_a_pupil_of_another_class() {
    let (mut desk, tablet) = class();
    let (first, second) = (desk.classes.open().id, desk.add_class("Second"));
    desk.open(second).list("Dee");
    let (dee, ana) = (desk.pupil("Dee"), desk.open(first).pupil("Ana"));
    desk.edit(desk.classes.moving_hand_in(&ana.hand_ins[0].key, &ana, &dee, other(&desk, second)));
    desk.lesson("Ana", &tablet, 1, 2);
    assert_eq!([desk.rows(), desk.open(second).rows()], ["Ana 2, Bo 5, Cy 0", "Dee 3"]);
    desk.edit(desk.classes.undoing());
    assert_eq!([desk.rows(), desk.open(first).rows()], ["Dee 0", "Ana 5, Bo 5, Cy 0"]);
}

#[test]
fn a_pupil_who_changes_class_takes_their_work_and_their_card_along() {
    let (mut desk, tablet) = class();
    let (first, second) = (desk.classes.open().id, desk.add_class("Second"));
    let (card, old_copy) = (desk.card("Bo"), desk.classes.backup());
    desk.edit(desk.classes.moving_pupil(&desk.pupil("Bo"), other(&desk, second)));
    let collected = desk.collect(scan(&tablet, &card, 1).play(2));
    assert_eq!(desk.classes.senders(&collected), ["Second: Bo"]);
    desk.paste(&old_copy);
    assert_eq!([desk.rows(), desk.open(second).rows()], ["Ana 3, Cy 0", "Bo 7"]);
    desk.edit(desk.classes.moving_pupil(&desk.pupil("Bo"), other(&desk, first)));
    assert_eq!([desk.rows(), desk.open(first).rows()], ["", "Ana 3, Bo 7, Cy 0"]);
}

#[test]
fn undoing_a_move_also_brings_back_the_work_that_came_since() {
    let (mut desk, tablet) = class();
    let (second, card) = (desk.add_class("Second"), desk.card("Bo"));
    desk.edit(desk.classes.moving_pupil(&desk.pupil("Bo"), other(&desk, second)));
    desk.collect(scan(&tablet, &card, 1).play(2));
    desk.edit(desk.classes.undoing());
    assert_eq!([desk.rows(), desk.open(second).rows()], ["Ana 3, Bo 7, Cy 0", ""]);
}

#[test]
fn a_deletion_names_all_that_it_takes_whatever_lesson_is_shown_and_leaves_no_trace() {
    let (mut desk, tablet) = class();
    let work = scan(&tablet, &desk.card("Bo"), 1).play(2).hand_in().0;
    desk.paste(&HandIn { lesson_title: "Two".into(), log: work.log[5..].to_vec(), ..work }.write());
    desk.edit(desk.classes.planner().set(2, Whom::Pupil(desk.pupil("Bo").id)));
    desk.classes.apply(ClassesChange::Lesson(Some("Two".into())));
    desk.edit(desk.classes.deleting_pupil(&desk.pupil("Bo")));
    let said = "Bo is deleted, with the work of all lessons: 7 answers.";
    assert_eq!((desk.classes.undoable.as_deref(), &*desk.rows()), (Some(said), "Ana 3, Cy 0"));
    // The class, two pupils and one hand-in.
    assert_eq!(desk.classes.backup().lines().count(), 4);
    let mut desk = desk.reloaded();
    desk.edit(desk.classes.undoing());
    assert_eq!(desk.rows(), "Ana 3, Bo 7, Cy 0");
    assert_eq!(desk.classes.lesson_of(&desk.pupil("Bo")).unwrap().kept.id, 2);
}
