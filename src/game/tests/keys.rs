use super::device::Device;
use super::table::{Table, kind};
use crate::game::event::Event;
use crate::game::keys::{Focus, KeyPress};
use crate::game::marks::Mark;
use crate::game::pencil::Pencil;
use crate::game::row::Edit;

const PUZZLE: &str = "puzzle=2x3.AB-oo";

fn key(key: &str, code: &str, focus: Focus) -> KeyPress {
    KeyPress {
        key: key.to_owned(),
        code: code.to_owned(),
        is_held: false,
        focus,
        right_to_left: false,
    }
}

fn meaning(table: &Table, name: &str, focus: Focus) -> Option<Event> {
    key(name, "", focus).in_game(&table.game)
}

#[test]
fn the_digit_row_places_flowers_whatever_it_types() {
    let table = Table::playing(PUZZLE);
    for (typed, code, flower) in
        [("&", "Digit1", 'A'), ("é", "Digit2", 'B'), ("à", "Digit0", 'J'), ("3", "Numpad3", 'C')]
    {
        let event = key(typed, code, Focus::Other).in_game(&table.game);
        assert_eq!(event, Some(Event::Edit(Edit::Type(kind(flower)))), "{typed}");
    }
}

#[test]
fn a_key_works_on_what_has_the_focus() {
    let table = Table::playing(PUZZLE);
    for (name, focus, event) in [
        ("2", Focus::Place(1), Some(Event::Edit(Edit::Put(1, kind('B'))))),
        ("Backspace", Focus::Place(1), Some(Event::Edit(Edit::Empty(1)))),
        ("x", Focus::Place(1), Some(Event::Mark(Mark::Open(Pencil::Place(1))))),
        ("Enter", Focus::Place(1), Some(Event::Submit)),
        ("Enter", Focus::Button, None),
        ("ArrowDown", Focus::Scroller, None),
    ] {
        assert_eq!(meaning(&table, name, focus), event, "{name}");
    }
}

#[test]
fn enter_and_the_arrows_go_on_from_a_result() {
    let mut table = Table::playing(PUZZLE);
    table.answer("BA");
    let events = ["Enter", "ArrowRight", "1", "h"].map(|name| meaning(&table, name, Focus::Other));
    assert_eq!(events, [Some(Event::Next), Some(Event::Why(1)), None, None]);
}

#[test]
fn a_held_enter_is_kept_from_a_button() {
    let held =
        |name, focus| KeyPress { is_held: true, ..key(name, "", focus) }.is_held_on_a_button();
    assert!(
        held("Enter", Focus::Button) && !held("Tab", Focus::Button) && !held("Enter", Focus::Field)
    );
    assert!(!key("Enter", "", Focus::Button).is_held_on_a_button());
}

#[test]
fn letters_and_digits_can_be_turned_off_for_the_device_and_on_again() {
    let device = Device::default();
    device.open("").send(Event::Shortcuts(false));
    let mut table = device.open(PUZZLE);
    table.send(Event::AddPlayer).send(Event::Start);
    for name in ["h", "x", "p", "?", "1"] {
        assert_eq!(meaning(&table, name, Focus::Other), None, "{name}");
    }
    assert_eq!(key("Dead", "Digit2", Focus::Other).in_game(&table.game), None);
    assert_eq!(meaning(&table, "ArrowUp", Focus::Other), Some(Event::Edit(Edit::NextKind)));
    assert_eq!(meaning(&table, "Enter", Focus::Other), Some(Event::Submit));
    table.send(Event::Shortcuts(true));
    assert!(device.open("").game.shortcuts);
}
