use super::device::Device;
use super::table::Table;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::garden::Item;
use crate::game::notice::Notice;
use crate::game::preferences::{Preference, Timer};
use crate::store::Shelf;
use crate::text::Language;

#[test]
fn forty_players_have_pictures_and_preferences_of_their_own() {
    let device = Device::default();
    let mut table = device.open("");
    let first = table.game.player.id;
    for _ in 1..40 {
        table.send(Event::Go(Screen::Players)).send(Event::AddPlayer);
    }
    table
        .send(Event::Rename("<b>Zoë\n".into()))
        .send(Event::Prefer(Preference::Language(Language::from_tag("nl").unwrap())));
    table.send(Event::Prefer(Preference::Timer(Timer::Off)));

    let mut reopened = device.open("");
    let players = reopened.game.players.clone();
    assert_eq!(players.len(), 40);
    assert!(
        (1..40).all(|at| players[..at].iter().all(|other| other.picture != players[at].picture))
    );
    assert_eq!(
        (reopened.game.player.nickname.as_str(), reopened.game.language()),
        ("<b>Zoë", Language::from_tag("nl").unwrap())
    );
    let game = &reopened.send(Event::ChoosePlayer(first)).game;
    assert_eq!((game.language(), game.preferences().timer), (Language::ENGLISH, Timer::Shown));
}

#[test]
fn each_player_keeps_an_unfinished_round() {
    let mut table = Table::playing("board=3x3");
    let first = table.game.player.id;
    table.press("B").send(Event::Go(Screen::Players)).send(Event::AddPlayer).send(Event::Start);
    assert_eq!(table.row(), "___");
    table.send(Event::Go(Screen::Players)).send(Event::ChoosePlayer(first)).send(Event::Start);
    assert_eq!(table.row(), "B__");
}

#[test]
fn deleting_takes_a_confirmation_and_then_leaves_nothing() {
    let mut table = Table::playing("");
    let id = format!("{:016x}", table.game.player.id);
    let is_stored = |device: &Device| {
        [Shelf::Quick, Shelf::Large]
            .iter()
            .any(|&shelf| device.records(shelf).iter().any(|(key, _)| key.contains(&id)))
    };
    table
        .answer_rightly()
        .wait(1000)
        .send(Event::DeletePlayer)
        .send(Event::Go(Screen::ConfirmDelete));
    assert!(is_stored(&table.send(Event::DeletePlayer).device));
    assert!(!is_stored(&table.wait(1000).send(Event::DeletePlayer).device));
    assert_eq!((table.game.screen, table.game.player.standing.answers), (Screen::Home, 0));
}

#[test]
fn coins_plant_the_garden_and_a_bad_day_takes_nothing_away() {
    let mut table = Table::playing("puzzle=1x2.A-r,1x2.B-r,1x2.A-r");
    table
        .answer("B")
        .next()
        .answer("A")
        .next()
        .answer("A")
        .wait(1000)
        .send(Event::Go(Screen::Garden));
    assert_eq!(table.game.player.purse(), 40);
    table.send(Event::ChooseSeedling(Item::new(2).unwrap())).send(Event::Tend(0));
    assert_eq!(table.game.notice, Some(Notice::TooFewCoins));
    table.send(Event::ChooseSeedling(Item::new(1).unwrap()));
    assert_eq!(
        table.send(Event::Tend(0)).send(Event::Tend(1)).send(Event::Tend(2)).game.player.purse(),
        0
    );
    table.send(Event::Tend(0));
    let player = table.device.open("").game.player;
    assert_eq!(
        (player.purse(), &player.standing.garden.items()[..3]),
        (20, &[None, Item::new(1), None][..])
    );
}
