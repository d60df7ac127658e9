use super::table::{Table, kind};
use crate::game::event::Event;
use crate::game::notice::Notice;
use crate::game::row::Dragged;
use crate::game::row::Edit::{self, *};

fn row_after(board: &str, edits: &[Edit]) -> String {
    let mut table = Table::playing(&format!("board={board}"));
    for &edit in edits {
        table.send(Event::Edit(edit));
    }
    table.row()
}

#[test]
fn presses_and_drags_fill_and_empty_places() {
    let [a, b, c] = ['A', 'B', 'C'].map(kind);
    assert_eq!(row_after("3x3", &[Append(a), Append(b), Empty(0), Right, Append(c)]), "CB_");
    assert_eq!(row_after("3x3", &[Put(2, a), Put(0, b), Put(0, c), Swap(2, 1)]), "CA_");
}

#[test]
fn keys_type_at_the_cursor() {
    let [a, b, c] = ['A', 'B', 'C'].map(kind);
    assert_eq!(row_after("3x3", &[Type(a), Type(b), Backspace, Type(c)]), "AC_");
    assert_eq!(row_after("3x3", &[Type(a), Type(a), Type(a), Backspace, Backspace]), "A__");
    assert_eq!(row_after("3x3", &[Right, Type(b), Type(c), Type(a)]), "ABC");
    assert_eq!(row_after("3x3", &[Type(a), Type(a), Type(a), Left, Left, Type(c), Delete]), "AC_");
    assert_eq!(row_after("3x3", &[NextKind, NextKind, Right, PreviousKind]), "BC_");
}

#[test]
fn without_repeats_a_flower_moves() {
    let [a, b] = ['A', 'B'].map(kind);
    assert_eq!(row_after("3x4n", &[Append(a), Append(b), Append(a)]), "_BA");
    assert_eq!(row_after("3x4n", &[Append(a), Append(b), NextKind, NextKind, NextKind]), "ABC");
}

#[test]
fn what_the_board_lacks_is_ignored() {
    let edits = [Type(kind('D')), Put(3, kind('A')), Swap(0, 9), Empty(7), Backspace];
    assert_eq!(row_after("3x3", &edits), "___");
}

#[test]
fn a_press_on_a_full_row_is_answered() {
    let mut table = Table::playing("board=2x3");
    table.press("ABC");
    assert_eq!((table.row().as_str(), table.game.notice), ("AB", Some(Notice::RowFull)));
}

#[test]
fn a_pressed_empty_place_takes_the_next_flower() {
    let mut table = Table::playing("board=3x4");
    assert_eq!(table.send(Event::Edit(Edit::Empty(1))).press("C").row(), "_C_");
    assert_eq!(table.press("A").row(), "AC_");
    assert_eq!(table.send(Event::Edit(Edit::Empty(2))).press("DD").row(), "ACD");
}

#[test]
fn a_place_that_is_cleared_takes_the_next_flower_only_while_a_hint_shows() {
    for (event, row) in [(Event::Wake, "B__"), (Event::Hint, "__B")] {
        let mut table = Table::playing("board=3x4");
        table.wait(2000).send(event).send(Event::Edit(Edit::Put(2, kind('A'))));
        assert_eq!(table.send(Event::Edit(Edit::Empty(2))).press("B").row(), row);
    }
}

#[test]
fn a_drop_plants_swaps_or_takes_away() {
    let (flower, place) = (Dragged::Flower(kind('B')), Dragged::Place(1));
    assert_eq!(flower.dropped(Some(2), false), Some(Edit::Put(2, kind('B'))));
    assert_eq!(flower.dropped(None, true), Some(Edit::Append(kind('B'))));
    assert_eq!(flower.dropped(None, false), None);
    assert_eq!(place.dropped(Some(0), false), Some(Edit::Swap(1, 0)));
    assert_eq!(place.dropped(Some(1), true), None);
    assert_eq!(place.dropped(None, false), Some(Edit::Empty(1)));
}
