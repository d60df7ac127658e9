//! Work that takes long.

use super::hints::ready;
use super::table::Table;
use crate::engine::pause::{Share, finish};
use crate::game::event::{Effect, Event};
use crate::game::{Screen, work};

fn result(table: &mut Table) -> Event {
    let task = |effect| if let Effect::Work(task) = effect { Some(task) } else { None };
    let task = table.effects.drain(..).rev().find_map(task).unwrap();
    Event::Worked(finish(work::run(task, &Share::default())))
}

#[test]
fn a_hint_costs_neither_time_nor_coins_until_it_comes() {
    let mut table = ready("board=3x4");
    table.holds_tasks = true;
    table.send(Event::Hint).wait(500_000).send(Event::Hint).send(Event::Working(0.5));
    assert_eq!((table.game.working, table.turn().coins()), (Some(0.5), 20));
    let done = result(&mut table);
    assert_eq!((table.send(done).game.working, table.turn().coins()), (None, 10));
}

#[test]
fn any_other_press_drops_the_task_and_a_late_result_counts_for_nothing() {
    for press in [Event::Cancel, Event::Skip, Event::Pause, Event::Go(Screen::Home)] {
        let mut table = ready("board=3x4");
        table.holds_tasks = true;
        let done = result(table.send(Event::Hint));
        table.send(press).send(done);
        assert_eq!(
            (table.game.working, table.turn().effort.hints, &table.turn().hint),
            (None, 0, &None)
        );
    }
}

#[test]
fn a_large_board_gives_the_same_puzzles_however_often_its_dealing_is_cancelled() {
    let query = "board=5x8&seed=3&count=2";
    let (mut plain, mut table) = (Table::playing(query), Table::at_home(query));
    table.holds_tasks = true;
    for press in [Event::Start, Event::Next] {
        table.wait(1000).send(press.clone()).send(Event::Cancel);
        assert!(table.game.open_turn().is_none());
        let done = result(table.send(press));
        assert_eq!(table.send(done).game.open_turn().unwrap().puzzle, plain.turn().puzzle);
        plain.answer_rightly().next();
        table.answer_rightly();
    }
    let done = result(table.send(Event::Restart));
    assert_eq!(table.game.screen, Screen::Home);
    assert_eq!((table.send(done).game.screen, table.round().log.len()), (Screen::Play, 0));
}
