use std::rc::Rc;

use serde_json::{Value, json};

use super::people::{Line, Tablet, Teacher};
use super::running::{Kind, Running};
use crate::classroom::school::messages::Edited;
use crate::game::Screen;
use crate::game::answer::Outcome;
use crate::game::event::Event;
use crate::game::letters::Receipt;
use crate::game::save::school::entry_in;
use crate::game::settings::Settings;
use crate::game::tests::device::Device;
use crate::server::rehearsal::Repertoire;
use crate::store::formats::progress::{Answer, Deed, Progress};
use crate::store::tests::Fault;
use crate::store::{Format, Shelf};

on_both_databases!(
    a_server_on_the_wrong_database_costs_no_device_its_key,
    copies_among_new_entries_leave_no_gaps,
    a_child_goes_on_at_another_device_with_the_same_level_purse_and_garden,
    play_on_two_devices_through_outages_loses_and_doubles_nothing,
    a_long_log_and_a_progress_code_that_was_brought_in_arrive_whole,
    a_shared_tablet_sends_each_childs_work_under_their_own_card,
    a_device_whose_storage_fails_still_sends,
    the_server_scores_each_answer_itself_and_a_refused_one_blocks_no_other,
    a_withdrawn_card_stops_and_its_successor_brings_the_waiting_work,
    a_deleted_pupil_leaves_nothing_and_an_old_device_brings_nothing_back,
    a_lesson_reaches_whom_it_is_set_for_and_a_pause_ends_with_an_outage,
);

fn a_child_goes_on_at_another_device_with_the_same_level_purse_and_garden(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let first = teacher.tablet_of("Ann");
    first.play(12).table().wait(1000).send(Event::Go(Screen::Garden)).plant(0, 0);
    let before = first.visit().table().game.player.clone();
    assert_eq!((before.standing.answers, first.unsent()), (12, 0));
    assert_eq!(first.table().plants().len(), 1);

    let second = teacher.tablet_of("Ann");
    let after = second.table().game.player.clone();
    assert_eq!((after.standing.learner, after.purse()), (before.standing.learner, before.purse()));
    assert_eq!(
        (&after.standing.garden, &after.ideas_met),
        (&before.standing.garden, &before.ideas_met)
    );
    assert_eq!(teacher.look().rows(), "Ann 12, Bob 0");
    assert_eq!(second.entries_sent.get(), 1, "what came from the server does not go back");
}

fn play_on_two_devices_through_outages_loses_and_doubles_nothing(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    let [one, other] = [teacher.tablet_of("Ann"), teacher.tablet_of("Ann")];
    one.line.set(Line::Down);
    other.line.set(Line::OneWay);
    one.play(4).reload().play(3);
    other.play(5).visit();
    assert_eq!((one.unsent(), other.unsent(), &*teacher.look().rows()), (7, 5, "Ann 5"));

    for tablet in [&one, &other, &one] {
        tablet.line.set(Line::Up);
        assert_eq!(tablet.visit().unsent(), 0);
    }
    assert_eq!(one.table().game.player.standing, other.table().game.player.standing);
    assert_eq!((&*teacher.look().rows(), server.count("entries")), ("Ann 12", 14));
    let sent = one.entries_sent.get();
    assert_eq!(one.play(1).visit().entries_sent.get(), sent + 1);
}

fn a_long_log_and_a_progress_code_that_was_brought_in_arrive_whole(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    let (card, repertoire) = (teacher.card("Ann"), Repertoire::default());
    for first in (1..=700).step_by(100) {
        let entries: Vec<_> =
            (first..first + 100).map(|order| repertoire.answer(card.id, order)).collect();
        assert_eq!(card.send(&server, &entries).json::<Receipt>().refused, []);
    }
    let (at_school, at_home) =
        (teacher.tablet_of("Ann"), Tablet::new(&server, &Device::numbered(1 << 15 | 1)));
    assert_eq!(at_school.table().game.player.standing.answers, 700);

    at_home.line.set(Line::Down);
    let code = at_home.scan(&card).play(3).table().wait(1000).export();
    at_school.table().import(&code);
    assert_eq!((at_school.visit().unsent(), &*teacher.look().rows()), (0, "Ann 703"));
}

fn a_shared_tablet_sends_each_childs_work_under_their_own_card(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let tablet = teacher.tablet_of("Ann");
    tablet.line.set(Line::Down);
    tablet.play(3).scan(&teacher.card("Bob")).play(2).line.set(Line::Up);
    tablet.visit();
    assert_eq!(teacher.look().rows(), "Ann 3, Bob 2");

    tablet
        .table()
        .wait(1000)
        .send(Event::Go(Screen::ConfirmDelete))
        .wait(1000)
        .send(Event::DeletePlayer);
    let records = tablet.visit().table().device.records(Shelf::Large);
    assert_eq!(records.iter().filter(|(key, _)| key.starts_with("school/")).count(), 1);
    assert_eq!(tablet.scan(&teacher.card("Bob")).table().game.player.standing.answers, 2);
}

fn a_device_whose_storage_fails_still_sends(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    teacher.tablet_of("Ann").play(2);
    for (number, fault, answers) in [(2, Fault::Blocked, 5), (3, Fault::Full, 8)] {
        let device = Device::numbered(1 << 15 | number);
        device.large.fail(fault);
        let tablet = Tablet::new(&server, &device);
        tablet.scan(&teacher.card("Ann")).play(1).play(2).visit();
        assert_eq!((tablet.unsent(), tablet.entries_sent.get()), (0, 4));
        assert_eq!(tablet.table().game.player.standing.answers, answers);
        assert_eq!(teacher.look().rows(), format!("Ann {answers}"));
        device.large.mend();
        tablet.table().retry();
        assert_eq!(tablet.reload().visit().unsent(), 0);
    }
}

fn changed(record: &str, change: impl FnOnce(&mut Answer)) -> String {
    let mut entry = entry_in(record).unwrap();
    let Deed::Answer(answer) = &mut entry.deed else { panic!("{entry:?}") };
    change(answer);
    Progress::Entry(entry).encode()
}

fn the_server_scores_each_answer_itself_and_a_refused_one_blocks_no_other(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    let (card, repertoire) = (teacher.card("Ann"), Repertoire::default());
    let claiming = |order, puzzle: &str, given: &str, coins| {
        changed(&repertoire.answer(card.id, order), |it| {
            (it.puzzle, it.given, it.outcome, it.coins) = (puzzle.into(), given.into(), 0, coins);
            (it.limit_ms, it.effort.time_ms) = (40_000, 20_000);
        })
    };
    let entries = [
        claiming(1, "2x3.AB-gr", "AA", 10),
        "PETALOGIC2:".into(),
        claiming(3, "2x3.AB-gr.AC-gr", "AAA", 10),
        changed(&repertoire.answer(card.id, 4), |it| it.rating_after = f64::NAN),
        claiming(5, "2x3.AB-gr.AC-gr", "BB", 10),
        claiming(6, "2x3.AB-gr.AC-gr", "AA", 127),
    ];
    let refused = card.send(&server, &entries).json::<Receipt>().refused;
    assert_eq!(Vec::from_iter(refused.iter().map(|it| it.index)), [0, 1, 2, 3]);
    assert!(refused[0].cause.contains("exactly one answer"));
    let log = teacher.look().pupil("Ann").log;
    assert_eq!(
        Vec::from_iter(log.iter().map(|it| (it.outcome, it.coins))),
        [(Outcome::Wrong, -10), (Outcome::Right, 10)]
    );

    let tablet = teacher.tablet_of("Ann");
    tablet.table().play(1);
    let stored = tablet.table().device.records(Shelf::Large);
    let (key, record) = stored.iter().rfind(|(key, _)| key.starts_with("log/")).unwrap();
    let unfit = changed(record, |it| it.puzzle = "2x3.AB-gr".into());
    tablet.table().device.put(Shelf::Large, (key.clone(), unfit));
    assert_eq!((tablet.play(2).unsent(), &*teacher.look().rows()), (1, "Ann 4"));
    tablet.table().device.put(Shelf::Large, (key.clone(), record.clone()));
    assert_eq!((tablet.visit().unsent(), tablet.reload().visit().unsent()), (1, 0));
    assert_eq!(teacher.look().rows(), "Ann 5");
}

fn a_withdrawn_card_stops_and_its_successor_brings_the_waiting_work(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    let (tablet, lost) = (teacher.tablet_of("Ann"), teacher.card("Ann"));
    tablet.play(2);
    teacher.call("POST", &teacher.pupil_path("Ann", "card"), Value::Null).json::<Value>();
    assert!(tablet.play(3).is_withdrawn());
    assert_eq!(
        (&*teacher.look().rows(), lost.send(&server, &[]).refusal()),
        ("Ann 2", (401, "unknown_card"))
    );

    assert!(!tablet.scan(&teacher.card("Ann")).is_withdrawn());
    assert_eq!(teacher.look().rows(), "Ann 5");
    assert!(!tablet.scan(&lost).play(1).is_withdrawn(), "the old card does not undo the new one");
    assert_eq!(teacher.look().rows(), "Ann 6");
}

fn a_deleted_pupil_leaves_nothing_and_an_old_device_brings_nothing_back(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let (tablet, card) = (teacher.tablet_of("Ann"), teacher.card("Ann"));
    tablet.play(20);
    assert!(server.count("meetings") > 0);
    let purse = tablet.table().game.player.purse();
    let renaming =
        teacher.desk.classes.renaming(&teacher.desk.pupil("Ann"), "Anna".into(), String::new());
    teacher.edit_pupil("Ann", |classes, ann| classes.deleting_pupil(ann));
    assert!(tablet.play(1).scan(&card).is_withdrawn());
    assert_eq!(teacher.look().rows(), "Bob 0");
    assert_eq!(
        ["entries", "meetings", "pupils", "records"].map(|table| server.count(table)),
        [0, 0, 1, 2]
    );
    for file in std::fs::read_dir(&server.storage.folder).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("PETALOGIC2:") && !text.contains(card.key.as_ref().unwrap()));
    }

    let hand_in = tablet.table().hand_in().0.write();
    for stale in [renaming, teacher.desk.classes.collecting(&[(String::new(), hand_in)])] {
        assert_eq!(teacher.try_edit(|_| stale).json::<Edited>().left_out, 1);
        assert_eq!(teacher.look().rows(), "Bob 0");
    }

    teacher.edit(|classes| classes.undoing());
    assert_eq!(teacher.look().rows(), "Ann 20, Bob 0");
    assert_eq!(teacher.tablet_of("Ann").table().game.player.purse(), purse);
    tablet.scan(&teacher.card("Ann"));
    assert_eq!(teacher.look().rows(), "Ann 21, Bob 0");
}

fn a_lesson_reaches_whom_it_is_set_for_and_a_pause_ends_with_an_outage(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let [ann, bob] = ["Ann", "Bob"].map(|name| teacher.tablet_of(name));
    let lesson = |tablet: &Tablet| {
        Settings::in_query(tablet.visit().attendance.borrow().lesson(&Settings::default())).title
    };
    let titles = [0, 1].map(|week| teacher.desk.classes.lessons[week].lesson.title.clone());
    teacher.edit(|classes| classes.planner().send(1, &[]));
    teacher.edit_pupil("Bob", |classes, bob| classes.planner().send(2, &[bob.id]));
    assert_eq!([lesson(&ann), lesson(&bob)], titles);
    ann.line.set(Line::Down);
    assert_eq!(lesson(ann.reload()), titles[0], "the device remembers it");
    assert_eq!(
        ann.attendance.borrow().lesson(&Settings::in_query("level=3")),
        "",
        "another lesson's link holds"
    );

    teacher.call("PUT", &teacher.path("pause"), json!({ "is_paused": true })).json::<()>();
    assert!(bob.visit().attendance.borrow().is_paused);
    bob.line.set(Line::Down);
    assert!(bob.visit().attendance.borrow().is_paused);
    assert!(!bob.visit().visit().attendance.borrow().is_paused);
    teacher.call("PUT", &teacher.path("pause"), json!({ "is_paused": false })).json::<()>();
    bob.line.set(Line::Up);
    assert!(!bob.visit().attendance.borrow().is_paused);
}

#[test]
fn another_lesson_waits_for_the_puzzle_and_keeps_the_round() {
    let mut table = Device::default().open("");
    let own = table.game.settings.clone();
    table.play(2).now_ms += 2000;
    assert_eq!(table.send(Event::Assign(own.clone())).game.screen, Screen::Play);
    assert!(!table.answer_rightly().game.is_between_puzzles());
    assert!(table.next().game.is_between_puzzles());
    table.send(Event::Assign(Rc::new(
        own.for_lesson(Settings::in_query("lesson=Two&puzzle=2x3.AB-oo")),
    )));
    assert_eq!((table.game.screen, &*table.game.settings.title), (Screen::Home, "Two"));
    assert_eq!(table.play(1).round().log[0].puzzle, "2x3.AB-oo");
    assert_eq!(table.send(Event::Assign(own)).wait(1000).send(Event::Start).round().log.len(), 3);
}

fn copies_among_new_entries_leave_no_gaps(kind: Kind) {
    let server = Running::new(kind);
    let teacher = Teacher::keeper(&server).with_class("Ann");
    let (card, repertoire) = (teacher.card("Ann"), Repertoire::default());
    let send = |orders: &[u64]| {
        let entries: Vec<_> =
            orders.iter().map(|&order| repertoire.answer(card.id, order)).collect();
        card.send(&server, &entries).json::<Receipt>().fetched
    };
    assert_eq!([send(&[1, 2]), send(&[2, 3, 3, 1, 4]), send(&[4])], [2, 4, 4]);
    assert_eq!(server.count("entries WHERE number = id"), 4);
}

fn a_server_on_the_wrong_database_costs_no_device_its_key(kind: Kind) {
    let (server, empty) = (Running::new(kind), Running::new(kind));
    let mut teacher = Teacher::keeper(&server).with_class("Ann");
    let tablet = teacher.tablet_of("Ann");
    tablet.play(1).server.set(&empty);
    assert!(tablet.play(2).is_withdrawn());
    tablet.server.set(&server);
    assert!((0..20).any(|_| !tablet.visit().is_withdrawn()));
    assert_eq!(teacher.look().rows(), "Ann 3");
}
