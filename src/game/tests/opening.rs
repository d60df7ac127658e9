//! Where the game is after a reload, and what it leaves on the device.

use super::device::Device;
use super::table::Table;
use crate::game::Screen;
use crate::game::answer::Outcome;
use crate::game::event::Event;
use crate::store::Shelf;
use crate::store::tests::Fault;

fn rounds_on(device: &Device) -> usize {
    device.records(Shelf::Quick).iter().filter(|(key, _)| key.starts_with("round/")).count()
}

#[test]
fn a_summary_survives_a_reload_until_it_is_left() {
    let mut table = Table::at_home("count=2");
    table.game.host.resumes = false;
    table.play(2).reload().reload();
    assert_eq!((table.game.screen, table.score()), (Screen::Summary, 40));
    assert_eq!(table.send(Event::Go(Screen::Home)).reload().game.screen, Screen::Home);
    assert_eq!(table.play(1).reload().round().log.len(), 1);
}

#[test]
fn in_a_host_page_a_reloaded_round_waits_for_a_press() {
    let mut table = Table::at_home("");
    table.game.host.resumes = false;
    table.play(1).wait(3000).press("A").reload().wait(99_000).send(Event::Wake);
    assert!(table.game.screen == Screen::Home && table.game.has_found_round());
    assert_eq!((table.send(Event::Start).score(), table.turn().effort.time_ms), (20, 3000));
    assert!(!table.send(Event::Go(Screen::Home)).game.has_found_round());
}

#[test]
fn out_of_view_the_clock_waits() {
    let mut table = Table::knowing_all("seconds=5");
    table.wait(1000).send(Event::InView(false)).wait(60_000).send(Event::InView(true));
    let effort = table.turn().effort;
    assert_eq!((effort.time_ms, effort.hidden_ms, &table.turn().answer), (1000, 60_000, &None));
    table.wait(4000).send(Event::Wake);
    assert_eq!(table.turn().answer.as_ref().unwrap().outcome, Outcome::Timeout);
}

#[test]
fn neither_finished_nor_abandoned_rounds_pile_up() {
    let mut table = Table::at_home("");
    for lesson in 0..30 {
        table.query = format!("count=1&lesson={lesson}");
        table.reload().send(Event::Start).answer_rightly();
    }
    assert_eq!((table.device.records(Shelf::Quick).len(), table.tab.records().len()), (3, 20));
    for lesson in 0..210 {
        table.query = format!("lesson={lesson}");
        table.wait(1).reload().send(Event::Start);
    }
    assert_eq!((rounds_on(&table.reload().device), table.game.screen), (200, Screen::Play));
    assert_eq!(table.game.player.standing.answers, 30);
}

#[test]
fn opening_and_answering_read_no_more_with_a_long_log() {
    let mut table = Table::at_home("level=1&count=1000");
    let reads = [1, 150].map(|answers| {
        table.play(answers).device.large.records_read();
        table.reload().play(1).device.large.records_read()
    });
    assert_eq!(reads[0], reads[1]);
}

#[test]
fn a_child_plays_on_as_themselves_while_the_database_does_not_answer() {
    let mut table = Table::at_home("");
    table.play(1).send(Event::AddPlayer).send(Event::Rename("Mia".into())).play(3);
    let before = table.game.player.clone();
    table.device.large.fail(Fault::Blocked);
    assert!(table.reload().play(2).game.is_saving_failing());
    table.device.large.mend();
    assert!(!table.retry().game.is_saving_failing());
    let player = &table.game.player;
    assert_eq!((&player.nickname, player.picture), (&before.nickname, before.picture));
    assert_eq!((player.standing.answers, player.standing.last_order), (5, 5));
    assert!(table.device.records(Shelf::Quick).iter().all(|(key, _)| !key.starts_with("outbox/")));
}
