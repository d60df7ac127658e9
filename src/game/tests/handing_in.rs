use super::device::Device;
use super::table::Table;
use crate::game::event::Event;
use crate::game::save::HandIn;
use crate::game::{Scope, Screen};
use crate::store::tests::Fault;

const LESSON: &str = "lesson=One&levels=1-15&count=10";

#[test]
fn a_hand_in_holds_every_answer_of_the_lesson_over_rounds_and_sittings() {
    let device = Device::default();
    assert!(!device.open(LESSON).game.accepts_hand_in());
    device.open("lesson=Other").play(3);
    let mut table = device.open(LESSON);
    table.play(10).wait(1000).send(Event::Start);
    assert!(table.send(Event::Go(Screen::Home)).game.accepts_hand_in());
    table.play(10);
    let mut next_day = device.open(LESSON);
    let (hand_in, scope) = next_day.play(2).hand_in();
    assert_eq!((hand_in.log.len(), &*hand_in.lesson_title, scope), (22, "One", Scope::Lesson));
    assert_eq!(device.open(LESSON).hand_in().0.write(), hand_in.write());
}

#[test]
fn free_play_is_handed_in_too_and_a_lesson_not_yet_played_offers_the_rest() {
    let mut table = Table::at_home("");
    assert_eq!(table.play(3).hand_in().0.log.len(), 3);
    let (hand_in, scope) = table.device.open(LESSON).hand_in();
    assert_eq!((hand_in.log.len(), &*hand_in.lesson_title, scope), (3, "", Scope::Everything));
}

#[test]
fn a_name_typed_on_a_hand_in_renames_nobody_and_is_gone_for_the_next_child() {
    let mut table = Table::at_home(LESSON);
    table.send(Event::Rename("Tablet 3".into())).play(1).hand_in();
    let (signed, _) = table.send(Event::Sign(" Ann ".into())).game.hand_in().unwrap();
    let read = HandIn::read(&signed.write()).unwrap();
    assert_eq!((&*read.nickname, read.is_signed), ("Ann", true));
    assert_eq!(table.device.open("").game.player.nickname, "Tablet 3");
    let (next, _) = table.send(Event::Go(Screen::Home)).hand_in();
    assert_eq!((&*next.nickname, next.is_signed), ("Tablet 3", false));
}

#[test]
fn while_the_log_cannot_be_read_a_hand_in_says_so_and_then_fills_up() {
    let mut table = Table::at_home(LESSON);
    table.play(2).device.large.fail(Fault::Blocked);
    table.play(1).reload().play(1);
    assert_eq!((table.hand_in().0.log.len(), table.game.log_is_whole), (2, false));
    table.device.large.mend();
    let (hand_in, _) = table.retry().game.hand_in().unwrap();
    let orders: Vec<_> = hand_in.log.iter().map(|entry| entry.order).collect();
    assert_eq!((orders, table.game.log_is_whole), (vec![1, 2, 3, 4], true));
}

#[test]
fn a_hand_in_keeps_every_answer_and_fits_a_small_qr_code() {
    let mut table = Table::playing("lesson=One&levels=10-20&seed=1");
    for turn in 0..10 {
        if turn == 3 {
            table.wait(900).send(Event::Skip)
        } else {
            table.wait(9000).answer_rightly()
        }
        .next();
    }
    let code = HandIn::new(&table.game.player, "One", &table.round().log).write();
    assert!(code.len() < 1000, "{}", code.len());
    let read = HandIn::read(&code).unwrap();
    assert_eq!((read.write(), read.log.len()), (code, 10));
    for (read, played) in read.log.iter().zip(table.round().log.iter()) {
        assert!(
            (read.rating_after - played.rating_after).abs() < 0.001
                && read.level() == played.level()
        );
        let mut exact = read.clone();
        exact.difficulty = played.difficulty;
        exact.deviation = played.deviation;
        exact.rating_before = played.rating_before;
        exact.rating_after = played.rating_after;
        assert_eq!(&exact, played);
    }
}
