use crate::classroom::class::{
    Class, ClassEdit, ClassRecord, Collected, backup, classes, collect, roster, sample,
};
use crate::game::log::Entry;
use crate::game::save::HandIn;
use crate::store::{Memory, Record, Unreadable};
use crate::text::Language;

fn work() -> Vec<HandIn> {
    sample::class(1_800_000_000_000).hand_ins.into_iter().map(|(_, work)| work).collect()
}

fn add(text: &str, stored: &mut Vec<Record>) -> Collected {
    let class = Class { id: 7, name: "Seven".into(), ..Class::default() };
    let collected = collect(&[("mail".into(), text.into())], &class, stored);
    stored.extend(collected.records.clone());
    stored.sort();
    collected
}

fn pupils(stored: &[Record]) -> Vec<(String, usize)> {
    roster(Language::ENGLISH, &classes(stored)[0], None)
        .into_iter()
        .map(|pupil| (pupil.name, pupil.log.len()))
        .collect()
}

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
    let mut stored = Vec::new();
    let collected = add(&format!("Dear teacher,\n{}", codes.join("\n")), &mut stored);
    let refused: Vec<_> = collected.refused.iter().map(|&(_, line, cause)| (line, cause)).collect();
    assert_eq!(
        refused,
        [(5, Unreadable::Damaged), (6, Unreadable::CutOff), (7, Unreadable::Newer)]
    );
    assert_eq!((collected.added, collected.known), (27, 1));
    assert!(pupils(&stored).len() == 9 && pupils(&stored).iter().all(|pupil| pupil.1 == 24));
    assert_eq!(add(&codes[0], &mut stored).records, []);
    assert_eq!(add("hello", &mut stored).refused[0].2, Unreadable::NotOurs);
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
    let mut stored = Vec::new();
    add(
        &[as_sent(0, "", 3), as_sent(0, "Bo", 8), as_sent(1, "Al", 4), as_sent(3, "Bo", 2)]
            .concat(),
        &mut stored,
    );
    let mut found = pupils(&stored);
    assert_eq!(
        found.iter().map(|pupil| pupil.0.as_str()).collect::<Vec<_>>(),
        ["Al", "Bo", "Bo (2)"]
    );
    found.sort_by_key(|pupil| pupil.1);
    assert_eq!(found.iter().map(|pupil| pupil.1).collect::<Vec<_>>(), [2, 4, 8]);

    for player in [all[0].player, all[3].player] {
        stored.push(
            ClassRecord::Name { player, nickname: "Bo".into(), name: "Bo B.".into() }.in_class(7),
        );
    }
    stored.sort();
    assert_eq!(pupils(&stored), [("Al".into(), 4), ("Bo B.".into(), 10)]);
}

/// The first `count` answers of one player, as a game of this release hands them in.
fn handed_in(count: usize, typed: &str) -> HandIn {
    let all = work();
    let answers = all[..3].iter().flat_map(|work| work.log.clone()).take(count);
    let log = (1..).zip(answers).map(|(order, entry)| Entry { order, ..entry }).collect();
    HandIn { log, ..all[0].clone() }.signed(typed)
}

fn pupils_from(hand_ins: &[(usize, &str)]) -> Vec<(String, usize)> {
    let mut stored = Vec::new();
    for &(count, typed) in hand_ins {
        add(&handed_in(count, typed).write(), &mut stored);
    }
    pupils(&stored)
}

#[test]
fn children_who_take_turns_as_one_player_each_keep_their_own_answers() {
    let (ann, ben) = (("Ann".to_owned(), 12), ("Ben".to_owned(), 6));
    let expected = [ann, ben];
    assert_eq!(pupils_from(&[(8, "Ann"), (14, "Ben"), (18, "Ann")]), expected);
    // The last is the device's own player, as a backup has it.
    assert_eq!(pupils_from(&[(18, "Ann"), (14, "Ben"), (8, "Ann"), (18, "")]), expected);
}

#[test]
fn a_hand_in_that_was_sent_before_the_name_was_typed_joins_no_two_children() {
    let mut stored = Vec::new();
    for (name, from) in [("Ana", 0), ("Ben", 4)] {
        for (count, typed) in [(1, ""), (4, ""), (4, name)] {
            let mut hand_in = HandIn { nickname: String::new(), ..handed_in(from + count, "") };
            hand_in.log.drain(..from);
            add(&hand_in.signed(typed).write(), &mut stored);
        }
    }
    assert_eq!(pupils(&stored), [("Ana".into(), 4), ("Ben".into(), 4)]);
}

#[test]
fn a_deleted_pupils_answers_do_not_pass_to_a_child_who_shared_their_player() {
    let mut stored = Vec::new();
    add(&[handed_in(8, "Ann").write(), handed_in(14, "Ben").write()].concat(), &mut stored);
    let class = &classes(&stored)[0];
    let mut memory = Memory::default();
    stored.into_iter().for_each(|record| memory.apply(&crate::store::Change::Put(record)));
    let edit = ClassEdit::deleting(class, &roster(Language::ENGLISH, class, None)[0]).unwrap();
    assert_eq!(pupils(&memory.run(edit)[0].classes), [("Ben".into(), 6)]);
}

#[test]
fn handing_in_again_does_no_harm_with_the_name_forgotten_or_corrected() {
    assert_eq!(pupils_from(&[(8, "Ann"), (8, "Ann"), (12, "ann"), (20, "")]), [("ann".into(), 20)]);
    assert_eq!(pupils_from(&[(8, "Anm"), (8, "Ann"), (20, "Ann")]), [("Ann".into(), 20)]);
}

#[test]
fn a_pupils_answers_keep_their_order_when_the_clock_was_set_back() {
    let (mut hand_in, mut stored) = (handed_in(12, "Ann"), Vec::new());
    hand_in.log[6..].iter_mut().for_each(|entry| entry.date_ms -= 90 * 86_400_000);
    add(&hand_in.write(), &mut stored);
    let log = &roster(Language::ENGLISH, &classes(&stored)[0], None)[0].log;
    assert!(log.iter().map(|entry| entry.order).eq(1..=12));
}

#[test]
fn a_damaged_record_is_left_untouched_and_its_hand_in_can_come_again() {
    let (code, mut stored) = (work()[0].write(), Vec::new());
    add(&code, &mut stored);
    stored[1].1.replace_range(40..42, "__");
    let damaged = stored[1].clone();
    assert_eq!(classes(&stored)[0].set_aside, [Unreadable::Damaged]);
    assert_eq!(add(&code, &mut stored).added, 1);
    assert!(
        stored.contains(&damaged)
            && pupils(&stored)[0].1 == 8
            && backup(&stored, 7).contains(&damaged.1)
    );
}

#[test]
fn the_first_releases_backup_and_hand_in_open_whole() {
    let text = include_str!("../../../tests/golden/class-v1/backup.txt");
    let mut stored = Vec::new();
    assert_eq!(add(text, &mut stored).class, 42);
    let class = &classes(&stored)[0];
    assert_eq!((class.name.as_str(), backup(&stored, 42).as_str()), ("Group 5 <b>", text));
    assert_eq!(pupils(&stored), [("=1+1".into(), 8), ("Zoë".into(), 8)]);
    let pupil = &roster(Language::ENGLISH, class, Some("1"))[1];
    assert!(
        pupil
            .log
            .iter()
            .all(|entry| entry.answer().is_some_and(|answer| answer.effort.time_ms > 0))
    );
}

#[test]
fn a_hand_in_of_version_2_opens_whole() {
    let code = include_str!("../../../tests/golden/class-v2/hand-in.txt");
    let read = HandIn::read(code).unwrap();
    assert_eq!((&*read.nickname, read.is_signed, &*read.lesson_title), ("Zoë", true, "Week 3"));
    assert!(read.log.iter().map(|entry| entry.order).eq(1..=5) && read.write() == code.trim());
    assert_eq!(read.log[2].on_path.map(|at| (at.chapter.name(), at.stars)), Some(("red", 3)));
}
