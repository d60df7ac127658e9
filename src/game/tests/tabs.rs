//! Several games on one device, and one player on several devices.

use super::device::Device;
use super::table::Table;
use crate::engine::Seed;
use crate::game::event::Event;
use crate::game::{Screen, Transfer};
use crate::store::Shelf;
use crate::store::tests::Fault;

#[test]
fn two_tabs_plant_one_garden_from_one_purse() {
    let mut one = Table::at_home("");
    let mut other = one.play(5).device.open("");
    one.plant(0, 0);
    other.plant(3, 1);
    assert_eq!(other.plants(), [(0, 0), (3, 1)]);
    assert_eq!(one.hear().game.player, other.game.player);
    assert_eq!(one.game.player.purse(), 70);
    one.dig(3);
    assert_eq!((other.hear().plants(), other.game.player.purse()), (vec![(0, 0)], 90));
}

#[test]
fn bringing_progress_in_keeps_both_gardens_even_in_one_plot() {
    let (mut home, mut school) = (Table::at_home(""), Device::numbered(1).open(""));
    school.import(&home.play(5).export());
    home.plant(0, 0);
    school.plant(0, 1);
    home.import(&school.export());
    assert_eq!(home.plants(), [(0, 0), (1, 1)]);
    school.dig(0);
    home.import(&school.export());
    assert_eq!(home.plants(), [(0, 0)]);
}

#[test]
fn devices_agree_whatever_the_order_in_which_they_exchange_their_progress() {
    for seed in 0..12 {
        let mut random = Seed(seed).random(0);
        let mut tables = [1, 2, 3].map(|number| Device::numbered(number).open(""));
        let first = tables[0].play(3).export();
        for table in &mut tables {
            table.import(&first);
        }
        for _ in 0..25 {
            let code = tables[random.below(3)].export();
            let table = &mut tables[random.below(3)];
            table.date_shift_ms = random.below(1_000_000_000) as u64;
            match random.below(5) {
                0 => _ = table.import(&code),
                1 => _ = table.plant(random.below(3), 0),
                2 => _ = table.send(Event::Rename(random.below(9).to_string())),
                _ => _ = table.play(1),
            }
        }
        let codes = tables.each_mut().map(Table::export);
        let merged = [[0, 1, 2, 0], [2, 2, 1, 0], [1, 0, 2, 1]].map(|order| {
            let mut table = Device::numbered(9).open("");
            for index in order {
                table.import(&codes[index]);
            }
            (table.game.player.clone(), table.device.records(Shelf::Large))
        });
        assert!(merged[0] == merged[1] && merged[1] == merged[2], "seed {seed}");
        for table in &mut tables {
            for code in &codes {
                table.import(code);
            }
            assert_eq!(table.game.player, merged[0].0, "seed {seed}");
        }
    }
}

#[test]
fn every_game_follows_a_change_of_player_and_keeps_the_last_childs_round() {
    let mut one = Table::at_home("");
    let mut other = one.play(1).device.open("board=3x3");
    let first = other.send(Event::Start).press("B").game.player.id;
    let second = one.send(Event::AddPlayer).game.player.id;
    other.hear();
    assert_eq!((other.game.player.id, other.game.screen), (second, Screen::Home));
    assert_eq!(other.game.player.picture, one.game.player.picture);
    one.send(Event::ChoosePlayer(first));
    assert_eq!(other.hear().send(Event::Start).row(), "B__");
}

#[test]
fn a_child_who_is_brought_in_on_a_used_device_is_the_one_who_plays() {
    let mut home = Table::at_home("");
    let mut school = Device::numbered(1).open("");
    school.play(1).send(Event::Go(Screen::Transfer));
    let imported = school.import(&home.play(2).export());
    assert_eq!(imported, Transfer::Imported { players: 1, new_answers: 2 });
    assert_eq!((&school.game.player, school.game.screen), (&home.game.player, Screen::Transfer));
    let reopened = school.device.open("").game;
    assert_eq!((reopened.player.id, reopened.players.len()), (home.game.player.id, 2));
}

#[test]
fn a_deleted_player_does_not_return_through_another_tab_but_does_from_a_code() {
    let mut one = Table::at_home("");
    let (code, id) = (one.play(1).export(), one.game.player.id);
    let mut behind = one.device.open("");
    one.send(Event::Go(Screen::ConfirmDelete)).wait(1000).send(Event::DeletePlayer);
    behind.send(Event::Start).answer_rightly();
    assert_eq!(behind.game.player.id, one.game.player.id);
    assert_eq!(one.device.records(Shelf::Large), []);
    assert!(one.device.records(Shelf::Quick).iter().all(|(key, _)| !key.contains('/')));
    one.import(&code);
    let reopened = one.device.open("").game.player;
    assert_eq!((reopened.id, reopened.standing.answers), (id, 1));
}

#[test]
fn the_log_keeps_its_order_and_a_new_round_is_saved_when_the_clock_is_set_back() {
    let mut table = Table::at_home("count=3");
    table.date_shift_ms = 1_000_000_000;
    table.play(2).date_shift_ms = 0;
    table.send(Event::Restart).play(2).press("A").reload();
    assert_eq!((table.round().position(), table.game.screen), (2, Screen::Play));
    let log = table.device.log(table.game.player.id);
    assert!(log.iter().eq(table.logged()) && log[1].date_ms > log[2].date_ms);
}

#[test]
fn a_tab_that_is_behind_does_not_bring_back_a_finished_round() {
    let mut one = Table::at_home("count=3");
    let mut behind = one.play(1).device.open("count=3");
    one.play(2);
    behind.wait(1000).press("A");
    assert_eq!(one.device.open("count=3").game.round, None);
}

#[test]
fn where_pupils_share_an_address_play_begins_a_new_round_and_the_old_one_is_offered() {
    for (played, event, position) in
        [(2, Event::Start, 0), (2, Event::GoOn, 2), (3, Event::Start, 0)]
    {
        let mut table = Table::at_home("count=3");
        table.play(played).game.host.is_shared = true;
        assert_eq!(table.reload().game.screen, Screen::Home);
        assert_eq!(table.send(event).round().log.len(), position);
    }
}

#[test]
fn a_player_whose_past_cannot_be_read_plays_on_but_is_not_changed_or_deleted() {
    let mut table = Table::at_home("");
    table.send(Event::Rename("Ana".into())).play(3).device.large.fail(Fault::Blocked);
    table.reload().play(1).send(Event::Rename("Ben".into()));
    table.send(Event::Go(Screen::ConfirmDelete)).wait(1000).send(Event::DeletePlayer);
    assert!(table.game.is_partly_known());
    table.device.large.mend();
    let game = &table.retry().game;
    assert_eq!((&*game.player.nickname, game.player.standing.answers), ("Ana", 4));
    assert!(!game.is_partly_known());
}
