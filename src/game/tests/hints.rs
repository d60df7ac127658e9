use super::table::{Table, kind};
use crate::engine::grid::Grid;
use crate::game::event::{Effect, Event};
use crate::game::marks::Mark;
use crate::game::review::Page;
use crate::game::row::Edit;
use crate::game::spotlight::Spotlight;
use crate::game::tutorial::Target;
use crate::game::wording;
use crate::text::Language;

/// Its answer is BA, in three steps.
const PUZZLE: &str = "puzzle=2x4.CD-rr.AC-or.BB-gr&timer=off";

fn ready(query: &str) -> Table {
    let mut table = Table::playing(query);
    table.wait(500).send(Event::Wake);
    table
}

fn hint(table: &mut Table) -> String {
    wording::announcement(Language::ENGLISH, &table.send(Event::Hint).game).unwrap()
}

fn cross(table: &mut Table, place: usize, flowers: &str) {
    table.send(Event::Mark(Mark::Open(place)));
    for letter in flowers.chars() {
        table.send(Event::Mark(Mark::Toggle(kind(letter))));
    }
}

#[test]
fn a_hint_comes_in_three_stages_and_halves_the_coins_once() {
    let mut table = ready(PUZZLE);
    let everything = table.turn().marks.left;
    assert_eq!(hint(&mut table), "Look at row 1.");
    assert_eq!((Spotlight::of_turn(table.turn()).clues, table.turn().coins()), (vec![0], 5));
    assert!(hint(&mut table).starts_with("Row 1 has only red dots."));
    assert_eq!(table.turn().marks.left, everything);
    assert_eq!(hint(&mut table), "Cross out the bluebell and the daisy everywhere.");
    assert_eq!((table.turn().marks.left.len(), table.turn().coins()), (4, 5));

    assert_eq!(hint(&mut table), "Look at row 2.");
    assert_eq!(table.answer("AA").score(), -3);
    assert_eq!(table.logged()[0].effort.hints, 2);
}

#[test]
fn a_hint_starts_from_the_players_marks() {
    let mut table = ready(PUZZLE);
    cross(&mut table, 0, "CD");
    cross(&mut table, 1, "CDBB");
    assert_eq!(hint(&mut table), "Look at row 2.");
}

#[test]
fn a_hint_points_out_a_wrong_mark_and_mends_it() {
    let mut table = ready(PUZZLE);
    cross(&mut table, 1, "AC");
    assert_eq!(hint(&mut table), "Look at your crosses under place 2.");
    hint(&mut table);
    assert_eq!(hint(&mut table), "Take the cross off the tulip in place 2.");
    assert_eq!(
        table.turn().marks.left.at(1).kinds().map(|kind| kind.letter()).collect::<String>(),
        "ABD"
    );
}

#[test]
fn hints_reach_the_answer_on_every_level_and_then_cost_no_more() {
    for level in 1..=30 {
        let mut table = ready(&format!("level={level}&timer=off"));
        let steps = table.turn().puzzle.explain().len();
        while !table.turn().hinted_out {
            table.send(Event::Hint);
        }
        table.send(Event::Hint).send(Event::Hint);
        let turn = table.turn();
        assert_eq!(
            (turn.marks.left, turn.effort.hints as usize),
            (Grid::of_code(turn.puzzle.answer()), steps)
        );
        assert!(turn.coins() >= 1);
    }
}

#[test]
fn marks_are_no_free_way_to_check_an_answer() {
    let mut table = ready("puzzle=1x2.A-r");
    cross(&mut table, 0, "A");
    assert!(hint(&mut table).starts_with("One flower is left"));
    assert_eq!(table.turn().coins(), 10);
}

#[test]
fn show_me_why_begins_with_the_comparison_only_after_a_wrong_answer() {
    for (answer, pages) in
        [("AB", "compare step step step answer"), ("BA", "step step step answer")]
    {
        let mut table = ready(PUZZLE);
        let score = table.answer(answer).wait(1000).score();
        let mut seen = Vec::new();
        while let Some(review) = table.send(Event::Why(1)).game.review.as_ref() {
            seen.push(match review.page() {
                Page::Comparison(_) => "compare",
                Page::Scene(_) => "scene",
                Page::Step(_) => "step",
                Page::Answer => "answer",
            });
        }
        assert_eq!((seen.join(" ").as_str(), table.score()), (pages, score));
    }
}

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

#[test]
fn the_speaker_reads_the_hint_or_else_the_rules() {
    let mut table = ready(PUZZLE);
    let read = |table: &mut Table| {
        assert!(
            table.send(Event::ReadAloud).effects.drain(..).any(|each| each == Effect::ReadAloud)
        );
        wording::reading(Language::ENGLISH, &table.game).unwrap()[..14].to_owned()
    };
    assert_eq!(
        [read(&mut table), read(table.send(Event::Hint))],
        ["One row of flo", "Look at row 1."]
    );
}

#[test]
fn a_hint_that_is_put_away_comes_back_at_no_cost() {
    let mut table = ready(PUZZLE);
    hint(&mut table);
    assert_eq!(Spotlight::of_turn(table.send(Event::CloseGuide).turn()), Spotlight::default());
    assert_eq!((hint(&mut table).as_str(), table.turn().coins()), ("Look at row 1.", 5));
}

#[test]
fn a_supposition_unfolds_on_the_board_without_touching_the_marks() {
    let mut table = ready("puzzle=3x2.BAB-grr&timer=off");
    let everything = table.turn().marks.left;
    hint(&mut table);
    assert!(hint(&mut table).starts_with("Suppose"));
    while !hint(&mut table).starts_with("But then") {
        assert_eq!(table.turn().marks.left, everything);
    }
    let light = Spotlight::of_turn(table.turn());
    assert_eq!((light.clashes, light.supposed.len(), table.turn().effort.hints), (vec![0], 1, 1));
    assert!(hint(&mut table).contains("Cross out"));
}
