use super::hints::ready;
use super::table::kind;
use crate::game::event::Event;
use crate::game::row::Edit;
use crate::game::tutorial::Target;

#[test]
fn the_tutorial_points_through_the_first_puzzle_only() {
    let mut table = ready("board=2x2");
    let answer = table.turn().puzzle.answer();
    assert_eq!(table.turn().pointed_at(), Some(Target::Flower(answer[0])));
    assert_eq!(
        table.press(if answer[0] == kind('A') { "B" } else { "A" }).turn().pointed_at(),
        Some(Target::Place(0))
    );
    table.send(Event::Edit(Edit::Empty(0))).press(&answer.to_string());
    assert_eq!(table.turn().pointed_at(), Some(Target::Ok));
    assert_eq!(table.send(Event::Submit).score(), 20);
    assert!(table.logged()[0].effort.guided);

    assert_eq!(table.next().turn().pointed_at(), None);
    assert!(table.send(Event::Pause).send(Event::Tutorial(true)).turn().pointed_at().is_some());
    assert_eq!(table.send(Event::Tutorial(false)).turn().pointed_at(), None);
}

#[test]
fn the_tutorial_gives_away_no_hard_or_set_puzzle() {
    for query in ["level=4", "puzzle=1x2.A-r"] {
        let table = ready(query);
        assert_eq!(
            (table.turn().pointed_at(), table.turn().effort.guided),
            (Some(Target::AnyFlower), false)
        );
    }
}
