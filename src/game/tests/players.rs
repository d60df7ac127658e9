use super::device::Device;
use super::table::Table;
use crate::game::Screen;
use crate::game::event::Event;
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
fn fault_no_two_children_have_one_picture() {
    let mut table = Table::at_home("");
    let taken = table.game.player.picture;
    let own = table.send(Event::AddPlayer).send(Event::Depict(taken)).game.player.picture;
    assert!(own.animal == taken.animal && own.colour != taken.colour);

    let mut elsewhere = Device::numbered(1).open("");
    table.import(&elsewhere.send(Event::Depict(taken)).export());
    let players = table.device.open("").game.players;
    let mut pictures: Vec<_> =
        players.iter().map(|it| (it.picture.animal, it.picture.colour)).collect();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 3);
}

#[test]
fn fault_deleting_a_player_asks_who_plays_next() {
    let mut table = Table::at_home("");
    let sibling = table.game.player.id;
    table.send(Event::AddPlayer).send(Event::Go(Screen::ConfirmDelete));
    let game = &table.wait(1000).send(Event::DeletePlayer).game;
    assert_eq!((game.screen, game.is_unclaimed), (Screen::Players, true));
    let game = &table.send(Event::ChoosePlayer(sibling)).game;
    assert_eq!((game.screen, game.is_unclaimed), (Screen::Home, false));
}

#[test]
fn fault_a_new_player_speaks_the_language_of_the_one_who_adds_them() {
    let dutch = Language::from_tag("nl").unwrap();
    let mut table = Table::at_home("");
    table.send(Event::Prefer(Preference::Language(dutch))).send(Event::AddPlayer);
    assert_eq!(table.reload().game.language(), dutch);
}
