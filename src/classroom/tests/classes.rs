//! Hand-ins that come without a card.

use super::teacher::{Desk, work};
use crate::classroom::class::ClassRecord;
use crate::game::log::Entry;
use crate::game::save::HandIn;
use crate::store::Unreadable;

#[test]
fn thirty_go_in_at_once_copies_merge_and_a_damaged_one_is_named() {
    let mut codes: Vec<_> = work().iter().take(30).map(HandIn::write).collect();
    codes[1] = format!(
        "https://school.example/#/teacher/class?hand-in={} Sent from my tablet",
        codes[1].replace(':', "%3A").trim_end_matches('.')
    );
    codes[2].insert_str(50, "\r> ");
    codes[3].replace_range(60..62, "__");
    codes[4].truncate(80);
    codes[5] = codes[5].replace("HANDIN1", "HANDIN3");
    codes.push(codes[0].clone());
    let mut desk = Desk::new();
    let collected = desk.paste(&format!("Dear teacher,\n{}", codes.join("\n")));
    let refused: Vec<_> = collected.refused.iter().map(|&(_, line, cause)| (line, cause)).collect();
    assert_eq!(
        refused,
        [(5, Unreadable::Damaged), (6, Unreadable::CutOff), (7, Unreadable::Newer)]
    );
    assert_eq!((collected.added, collected.known), (27, 1));
    assert!(desk.classes.pupils.iter().map(|it| it.pupil.log.len()).eq([24; 9]));
    let stored = desk.disk.records();
    assert_eq!((desk.paste(&codes[0]).known, desk.disk.records()), (1, stored));
    assert_eq!(desk.paste("hello").refused[0].2, Unreadable::NotOurs);
}

#[test]
fn who_is_who_follows_the_answers_and_the_teachers_names() {
    let all = work();
    let as_sent = |index: usize, nickname: &str, count: usize| {
        HandIn {
            nickname: nickname.into(),
            log: all[index].log[..count].to_vec(),
            ..all[index].clone()
        }
        .write()
    };
    // Halfway without a name, then whole with one; another child on that tablet; a namesake elsewhere.
    let mut desk = Desk::new();
    desk.paste(
        &[as_sent(0, "", 3), as_sent(0, "Bo", 8), as_sent(1, "Al", 4), as_sent(3, "Bo", 2)]
            .concat(),
    );
    assert_eq!(desk.rows(), "Al 4, Bo 2, Bo (2) 8");

    for player in [all[0].player, all[3].player] {
        let name = ClassRecord::Name { player, nickname: "Bo".into(), name: "Bo B.".into() };
        desk.disk.put(name.in_class(desk.classes.open().id));
    }
    assert_eq!(desk.reloaded().rows(), "Al 4, Bo B. 10");
}

/// The first `count` answers of one player, as a game of this release hands them in.
fn handed_in(count: usize, typed: &str) -> HandIn {
    let all = work();
    let answers = all[..3].iter().flat_map(|work| work.log.clone()).take(count);
    let log = (1..).zip(answers).map(|(order, entry)| Entry { order, ..entry }).collect();
    HandIn { log, ..all[0].clone() }.signed(typed)
}

fn desk_with(hand_ins: &[(usize, &str)]) -> Desk {
    let mut desk = Desk::new();
    for &(count, typed) in hand_ins {
        desk.paste(&handed_in(count, typed).write());
    }
    desk
}

#[test]
fn children_who_take_turns_as_one_player_each_keep_their_own_answers() {
    assert_eq!(desk_with(&[(8, "Ann"), (14, "Ben"), (18, "Ann")]).rows(), "Ann 12, Ben 6");
    // The last is the device's own player, as a backup has it.
    assert_eq!(
        desk_with(&[(18, "Ann"), (14, "Ben"), (8, "Ann"), (18, "")]).rows(),
        "Ann 12, Ben 6"
    );
}

#[test]
fn they_stay_apart_once_they_are_on_the_list() {
    let mut desk = desk_with(&[(8, "Ann")]);
    desk.list("Ann\nBen");
    desk.paste(&[handed_in(14, "Ben").write(), handed_in(18, "Ann").write()].concat());
    desk.edit(desk.classes.merging(&desk.classes.doubles()));
    desk.paste(&handed_in(20, "Ben").write());
    assert_eq!(desk.rows(), "Ann 12, Ben 8");
}

#[test]
fn a_hand_in_that_was_sent_before_the_name_was_typed_joins_no_two_children() {
    let mut desk = Desk::new();
    for (name, from) in [("Ana", 0), ("Ben", 4)] {
        for (count, typed) in [(1, ""), (4, ""), (4, name)] {
            let mut hand_in = HandIn { nickname: String::new(), ..handed_in(from + count, "") };
            hand_in.log.drain(..from);
            desk.paste(&hand_in.signed(typed).write());
        }
    }
    assert_eq!(desk.rows(), "Ana 4, Ben 4");
}

#[test]
fn a_deleted_pupils_answers_do_not_pass_to_a_child_who_shared_their_player() {
    let mut desk = desk_with(&[(8, "Ann"), (14, "Ben")]);
    desk.edit(desk.classes.deleting_pupil(&desk.pupil("Ann")));
    assert_eq!(desk.rows(), "Ben 6");
    desk.edit(desk.classes.undoing());
    assert_eq!(desk.rows(), "Ann 8, Ben 6");
}

#[test]
fn handing_in_again_does_no_harm_with_the_name_forgotten_or_corrected() {
    assert_eq!(desk_with(&[(8, "Ann"), (8, "Ann"), (12, "ann"), (20, "")]).rows(), "ann 20");
    assert_eq!(desk_with(&[(8, "Anm"), (8, "Ann"), (20, "Ann")]).rows(), "Ann 20");
}

#[test]
fn a_pupils_answers_keep_their_order_when_the_clock_was_set_back() {
    let (mut hand_in, mut desk) = (handed_in(12, "Ann"), Desk::new());
    hand_in.log[6..].iter_mut().for_each(|entry| entry.date_ms -= 90 * 86_400_000);
    desk.paste(&hand_in.write());
    assert!(desk.pupil("Ann").log.iter().map(|entry| entry.order).eq(1..=12));
    desk.list("Ann");
    assert!(desk.pupil("Ann").log.iter().map(|entry| entry.order).eq(1..=12));
}

#[test]
fn a_damaged_record_is_left_untouched_and_its_hand_in_can_come_again() {
    let desk = desk_with(&[(8, "Ann")]);
    let mut damaged = desk.disk.records().remove(1);
    damaged.1.replace_range(40..42, "__");
    desk.disk.put(damaged.clone());
    let mut desk = desk.reloaded();
    assert_eq!(desk.classes.open().set_aside, [Unreadable::Damaged]);
    assert_eq!((desk.paste(&handed_in(8, "Ann").write()).added, &*desk.rows()), (1, "Ann 8"));
    assert!(desk.disk.records().contains(&damaged) && desk.classes.backup().contains(&damaged.1));
}

#[test]
fn the_first_releases_backup_and_hand_in_open_whole() {
    let (text, mut desk) = (include_str!("../../../tests/golden/class-v1/backup.txt"), Desk::new());
    desk.paste(text);
    let class = desk.classes.open();
    assert_eq!((class.id, &*class.name, &*desk.classes.backup()), (42, "Group 5 <b>", text));
    assert_eq!(desk.rows(), "=1+1 8, Zoë 8");
    let pupil = &desk.classes.pupils_of(class, Some("1"))[1];
    assert!(
        pupil
            .log
            .iter()
            .all(|entry| entry.answer().is_some_and(|answer| answer.effort.time_ms > 0))
    );
    desk.list("Zoë\nYan");
    assert_eq!(desk.rows(), "=1+1 8, Yan 0, Zoë 8");
}

#[test]
fn a_hand_in_of_version_2_opens_whole() {
    let code = include_str!("../../../tests/golden/class-v2/hand-in.txt");
    let read = HandIn::read(code).unwrap();
    assert_eq!((&*read.nickname, read.is_signed, &*read.lesson_title), ("Zoë", true, "Week 3"));
    assert!(read.log.iter().map(|entry| entry.order).eq(1..=5) && read.write() == code.trim());
    assert_eq!(read.log[2].on_path.map(|at| (at.chapter.name(), at.stars)), Some(("red", 3)));
}
