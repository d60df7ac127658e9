use super::device::Device;
use super::table::{Table, settings};
use crate::engine::{Level, Weights};
use crate::game::Screen;
use crate::game::event::Event;

#[test]
fn an_adaptive_lesson_stays_within_its_levels() {
    let mut table = Table::playing("levels=8-11&count=30");
    let mut levels = Vec::new();
    for turn in 0..30 {
        levels.push(table.turn().level().number());
        if turn < 12 { table.answer_rightly() } else { table.wait(1000).send(Event::Skip) }.next();
    }
    assert_eq!((levels[0], levels[11], levels[29]), (8, 11, 8));
    assert!(levels.iter().all(|level| (8..=11).contains(level)), "{levels:?}");
}

#[test]
fn a_lesson_can_forbid_hints() {
    let mut table = Table::playing("level=9&hints=off");
    table.wait(1000).send(Event::Hint);
    assert_eq!((table.turn().effort.hints, &table.turn().hint), (0, &None));
}

#[test]
fn refitted_weights_rate_and_choose_the_puzzles_also_after_a_reload() {
    let mut harder = Weights::default();
    harder.0[0] += 2000;
    let device = Device::default();
    let query = format!("level=15&weights={harder}");
    let mut table = device.open(&query);
    table.send(Event::Start);
    let turn = table.turn().clone();
    assert_eq!((turn.level().number(), turn.puzzle.difficulty().level().number()), (15, 10));
    assert_eq!(device.open(&query).turn().level(), Level::new(15).unwrap());
}

#[test]
fn bad_lesson_settings_are_named() {
    let refused = settings("levels=9-3&hints=no&weights=1,2&desk=javascript:x").refused;
    let names: Vec<_> = refused.iter().map(|refusal| &*refusal.setting).collect();
    assert_eq!(names, ["levels", "weights", "hints", "desk"]);
}

#[test]
fn a_finished_lesson_can_be_handed_in_after_a_reload_and_played_again() {
    let device = Device::default();
    let query = "lesson=One&levels=1-5&count=2";
    let mut table = device.open(query);
    assert!(!table.game.accepts(&Event::Go(Screen::HandIn)));
    table.send(Event::Start).answer_rightly().next().answer_rightly().next();

    let mut reloaded = device.open(query);
    assert_eq!(reloaded.game.screen, Screen::Home);
    assert_eq!(reloaded.hand_in().0.log, *table.round().log);
    assert!(reloaded.send(Event::Start).round().log.is_empty());
}
