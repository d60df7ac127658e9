use serde_json::{Value, json};

use super::people::Teacher;
use super::running::{Kind, Running};
use crate::classroom::class::Pupil;
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::school::live::{self, Doing};
use crate::classroom::tests::teacher::{Desk, NOW_MS};
use crate::game::log::Entry;
use crate::game::save::Backup;
use crate::game::tests::device::Device;
use crate::game::tests::table::golden;
use crate::server::rehearsal;

on_both_databases!(
    a_class_moves_in_from_a_browser_and_out_again_whole,
    the_first_releases_class_moves_in,
    a_pupil_who_moves_keeps_their_card_and_their_log,
    a_class_is_shared_and_taken_back,
    an_edit_is_stored_whole_or_not_at_all,
    a_teacher_on_one_process_sees_the_pupils_on_another,
    one_pupils_export_opens_in_the_game,
);

fn answers(classes: &Classes) -> Vec<(String, Vec<u64>)> {
    let ids = |log: &[Entry]| log.iter().map(|entry| entry.id).collect();
    classes.pupils.iter().map(|it| (it.pupil.label.clone(), ids(&it.pupil.log))).collect()
}

fn a_class_moves_in_from_a_browser_and_out_again_whole(kind: Kind) {
    let (server, mut browser) = (Running::new(kind), Desk::with("Ann\nBob"));
    browser.lesson("Ann", &Device::numbered(1), 2, 14);
    browser.edit(browser.classes.planner().send(2, &[browser.pupil("Bob").id]));
    let mut teacher = Teacher::keeper(&server);
    for _ in 0..2 {
        teacher.edit(|classes| classes.collecting(&[(String::new(), browser.classes.backup())]));
        assert_eq!(answers(&teacher.desk.classes), answers(&browser.classes));
    }
    let tablet = teacher.tablet_of("Ann");
    let level = tablet.table().game.player.standing.learner.ability.mean;
    let carried = browser.classes.pupils[0].carried().rated.unwrap().mean;
    assert!((1000.0 * level - f64::from(carried)).abs() <= 1.0, "{level} {carried}");
    let won: i32 = browser.pupil("Ann").log.iter().map(|entry| entry.coins).sum();
    assert_eq!((tablet.table().game.player.purse(), server.count("entries")), (won as u32, 16));

    tablet.play(3);
    let (backup, mut elsewhere) = (teacher.look().classes.backup(), Desk::new());
    elsewhere.paste(&backup);
    assert_eq!(
        (answers(&elsewhere.classes), &*elsewhere.rows()),
        (answers(&teacher.desk.classes), "Ann 17, Bob 0")
    );
    assert_eq!(elsewhere.classes.lesson_of(&elsewhere.pupil("Bob")).unwrap().kept.id, 2);
    let records = server.count("records");
    teacher.edit(|classes| classes.collecting(&[(String::new(), elsewhere.classes.backup())]));
    assert_eq!((&*teacher.desk.rows(), server.count("records")), ("Ann 17, Bob 0", records));
}

fn the_first_releases_class_moves_in(kind: Kind) {
    let (server, mut browser, backup) =
        (Running::new(kind), Desk::new(), golden("class-v1/backup.txt"));
    browser.paste(&backup);
    let mut teacher = Teacher::keeper(&server);
    teacher.edit(|classes| classes.collecting(&[(String::new(), backup)]));
    assert!(!browser.classes.pupils.is_empty());
    assert_eq!(answers(&teacher.desk.classes), answers(&browser.classes));
}

fn a_pupil_who_moves_keeps_their_card_and_their_log(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let (tablet, first) = (teacher.tablet_of("Ann"), teacher.desk.classes.open().id);
    tablet.play(3);
    teacher.edit(|classes| classes.adding_class("Other".into()));
    let other = teacher.desk.classes.open().id;
    teacher.desk.open(first);
    teacher
        .edit_pupil("Ann", |classes, ann| classes.moving_pupil(ann, classes.class(other).unwrap()));
    tablet.play(1);
    assert_eq!(teacher.look().rows(), "Bob 0");
    teacher.desk.classes.apply(ClassesChange::Open(Some(other)));
    assert_eq!((&*teacher.look().rows(), server.count("records WHERE is_work = 1")), ("Ann 4", 0));

    teacher.edit(|classes| classes.undoing());
    teacher.desk.open(first);
    assert!(!tablet.play(1).is_withdrawn());
    assert_eq!(teacher.look().rows(), "Ann 5, Bob 0");
    teacher.edit(|classes| classes.deleting_class());
    assert_eq!(["classes", "pupils", "entries"].map(|table| server.count(table)), [1, 0, 0]);
}

fn a_class_is_shared_and_taken_back(kind: Kind) {
    let server = Running::new(kind);
    let mut owner = Teacher::keeper(&server).with_class("Ann");
    let (mut colleague, backup) =
        (owner.colleague("Colleague", "teacher"), owner.desk.classes.backup());
    let taking = colleague.try_edit(|classes| classes.collecting(&[(String::new(), backup)]));
    assert_eq!((taking.refusal(), &*colleague.desk.rows()), ((403, "class_taken"), ""));

    let [own, theirs] = [&owner, &colleague].map(|it| owner.path(&format!("teachers/{}", it.id())));
    assert_eq!(owner.call("DELETE", &own, Value::Null).refusal(), (409, "last_teacher"));
    owner.call("PUT", &theirs, Value::Null).json::<()>();
    colleague.edit_pupil("Ann", |classes, ann| classes.renaming(ann, "Anna".into(), String::new()));
    assert_eq!(owner.look().rows(), "Anna 0");
    colleague.call("DELETE", &own, Value::Null).json::<()>();
    assert_eq!(owner.look().rows(), "");
    owner.call("DELETE", &format!("/api/accounts/{}", colleague.id()), Value::Null).json::<()>();
    assert_eq!((&*owner.look().rows(), colleague.get("/api/classes").status), ("Anna 0", 401));
}

fn an_edit_is_stored_whole_or_not_at_all(kind: Kind) {
    let server = Running::new(kind);
    let teacher = Teacher::keeper(&server);
    let mut edit = rehearsal::class(7 << 32, 3);
    edit["put"][2]["key"] = edit["put"][1]["key"].clone();
    assert_eq!(teacher.call("POST", "/api/edits", edit).refusal(), (400, "malformed"));
    let too_many = teacher.call("POST", "/api/edits", rehearsal::class(7 << 32, 501));
    assert!(too_many.status == 413 && too_many.text.contains("500 pupils"), "{too_many:?}");
    let gone = json!({ "language": "en", "put": [], "removed": ["class/0000000700000000/about"] });
    teacher.call("POST", "/api/edits", gone).json::<Value>();
    assert_eq!(["classes", "records", "pupils"].map(|table| server.count(table)), [0; 3]);
}

fn a_teacher_on_one_process_sees_the_pupils_on_another(kind: Kind) {
    let one = Running::new(kind);
    let other = Running::on(one.storage.clone());
    let mut teacher = Teacher::keeper(&one).with_class("Away\nGuesser\nIdler\nStuck\nWorker");
    let tablet_of = |name| {
        let tablet = teacher.tablet_of(name);
        tablet.server.set(&other);
        tablet
    };
    for (name, ms) in [("Guesser", 700), ("Stuck", 15_000)] {
        let tablet = tablet_of(name);
        tablet.table().play(1);
        (0..3).for_each(|_| _ = tablet.table().wait(ms).answer_wrongly().next());
        tablet.visit();
    }
    tablet_of("Idler").play(1);
    one.sql("UPDATE pupils SET active_ms = active_ms - 200000 WHERE entries = 2");
    tablet_of("Worker").play(2);

    teacher.look();
    let (glance, classes) = (teacher.glance(), &teacher.desk.classes);
    let tile = |pupil: &Pupil| {
        live::tile(pupil, glance.quiet_minutes_of(classes.open(), pupil.id), NOW_MS)
    };
    let doing = Vec::from_iter(classes.pupils.iter().map(|it| tile(&it.pupil).doing));
    assert_eq!(doing, [Doing::Away, Doing::Guessing, Doing::Idle, Doing::Stuck, Doing::Working]);
}

fn one_pupils_export_opens_in_the_game(kind: Kind) {
    let server = Running::new(kind);
    let teacher = Teacher::keeper(&server).with_class("Ann\nBob");
    let standing = teacher.tablet_of("Ann").play(4).table().game.player.standing.clone();
    teacher.tablet_of("Bob").play(1);
    let code = teacher.get(&teacher.pupil_path("Ann", "progress")).text;
    let mut table = Device::default().open("");
    table.import(&code);
    assert_eq!((&*table.game.player.nickname, &table.game.player.standing), ("Ann", &standing));
    assert_eq!(Backup::read(&code).unwrap().ids().count(), 1);
}
