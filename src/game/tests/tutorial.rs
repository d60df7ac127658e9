use super::hints::ready;
use super::table::kind;
use crate::game::event::Event;
use crate::game::row::Edit;
use crate::game::tutorial::Target;

#[test]
fn unasked_the_hand_shows_the_controls_of_the_first_puzzle_only() {
    let mut table = ready("board=2x2");
    assert_eq!(table.turn().pointed_at(), Some(Target::AnyFlower));
    assert_eq!(table.answer_rightly().score(), 20);
    assert_eq!(table.next().turn().pointed_at(), None);
}

#[test]
fn fault_an_answer_that_the_hand_shows_earns_no_coins() {
    let mut table = ready("level=1");
    table.send(Event::Pause).send(Event::Tutorial(true));
    let answer = table.turn().puzzle.answer();
    assert_eq!(
        (table.turn().pointed_at(), table.turn().coins()),
        (Some(Target::Flower(answer[0])), 0)
    );
    assert_eq!(
        table.press(if answer[0] == kind('A') { "B" } else { "A" }).turn().pointed_at(),
        Some(Target::Place(0))
    );
    table.send(Event::Edit(Edit::Empty(0))).press(&answer.to_string());
    assert_eq!(table.turn().pointed_at(), Some(Target::Ok));
    assert_eq!(table.send(Event::Tutorial(false)).reload().turn().pointed_at(), None);
    assert_eq!((table.send(Event::Submit).score(), table.game.player.purse()), (0, 0));
    assert!(table.logged()[0].effort.guided);
}

#[test]
fn the_tutorial_gives_away_no_hard_or_set_puzzle() {
    for query in ["level=4", "puzzle=1x2.A-r", "level=1&hints=off"] {
        let mut table = ready(query);
        table.send(Event::Pause).send(Event::Tutorial(true));
        assert_eq!(
            (table.turn().pointed_at(), table.turn().effort.guided),
            (Some(Target::AnyFlower), false)
        );
    }
}
