//! The purse and the garden.

use super::device::Device;
use super::table::{Table, golden};
use crate::game::event::Event;
use crate::game::garden::{Growth, Item};
use crate::game::notice::Notice;
use crate::game::standing::Standing;
use crate::store::Shelf;

#[test]
fn fault_every_win_moves_the_purse_and_there_is_no_hidden_debt() {
    let mut table = Table::playing("level=1&count=20");
    let mut purses = Vec::new();
    for is_right in [true, true, false, true, false, false, false, true] {
        if is_right { table.answer_rightly() } else { table.answer_wrongly() }.next();
        purses.push(table.game.player.purse());
    }
    assert_eq!(purses, [20, 40, 20, 40, 20, 0, 0, 20]);
    table.plant(0, 1).answer_wrongly().next().play(1);
    assert_eq!((table.reload().game.player.purse(), table.plants()), (20, vec![(0, 1)]));
}

#[test]
fn after_a_good_first_round_the_purse_equals_its_score() {
    let mut table = Table::playing("");
    for _ in 0..10 {
        table.wait(7000).answer_rightly().next();
    }
    assert_eq!(table.game.player.purse() as i32, table.score());
}

#[test]
fn things_are_planted_moved_swapped_and_dug_up_and_plants_grow() {
    let mut table = Table::at_home("level=1");
    table.play(2).plant(0, 2);
    assert_eq!(table.game.notice, Some(Notice::TooFewCoins));
    table.plant(0, 0).plant(1, 1).plant(2, 1);
    assert_eq!((table.game.player.purse(), table.plants()), (10, vec![(0, 0), (1, 1)]));
    table.send(Event::Tend(0)).send(Event::Tend(47)).send(Event::Tend(1)).send(Event::Tend(47));
    assert_eq!(table.reload().plants(), [(1, 0), (47, 1)]);
    assert_eq!(table.dig(47).send(Event::Dig).game.player.purse(), 30);

    let growth = [0, 5, 20].map(|puzzles| {
        let standing = &table.play(puzzles).game.player.standing;
        standing.garden.0[1].unwrap().growth(standing.drops())
    });
    assert_eq!(growth, [Growth::Young, Growth::Grown, Growth::Lush]);
}

#[test]
fn a_thing_that_another_tab_has_dug_up_is_neither_moved_nor_paid_for_twice() {
    let mut one = Table::at_home("level=1");
    let mut other = one.play(1).plant(0, 0).device.open("");
    one.wait(1000).send(Event::Tend(0));
    other.dig(0);
    assert_eq!((one.send(Event::Dig).game.player.purse(), one.plants()), (20, vec![]));
}

#[test]
fn a_player_of_version_1_loses_no_coin_no_plant_and_nothing_that_was_on_offer() {
    let device = Device::holding(&golden("save-v1/mid-lesson.tsv"));
    let mut table = device.open("level=1");
    table.play(1);
    // The standing is now worked out from the log alone.
    let key = device.records(Shelf::Large).pop().unwrap().0;
    device.put(Shelf::Large, (key, "nonsense".into()));
    let (rebuilt, mut kept) = (device.open("").game.player.standing, table.game.player.standing);
    // Version 1 began with a narrower belief, so only the estimate's certainty may differ.
    assert_eq!(rebuilt.learner.ability.mean, kept.learner.ability.mean);
    kept.learner.ability = rebuilt.learner.ability;
    assert_eq!((rebuilt.purse.coins(), &rebuilt), (490, &kept));
    assert_eq!(rebuilt.garden.0[2].unwrap().growth(0), Growth::Lush);

    for item in Item::all().take(15) {
        let mut standing = Standing::default();
        standing.purse.early_peak = item.price() * u32::from(item.index());
        assert!(item.appears_at() <= standing.drops(), "{item:?}");
    }
}
