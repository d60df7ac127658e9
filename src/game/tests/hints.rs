use super::table::{Table, kind};
use crate::engine::grid::Grid;
use crate::game::event::{Effect, Event};
use crate::game::marks::Mark;
use crate::game::pencil::Pencil;
use crate::game::spotlight::Spotlight;
use crate::game::wording;
use crate::text::Language;

/// Its answer is BA.
const PUZZLE: &str = "puzzle=2x4.CD-rr.AC-or&timer=off";
const FIRST_QUESTION: &str = "Look at row 1. Which flower can you rule out?";

pub fn ready(query: &str) -> Table {
    let mut table = Table::playing(query);
    table.wait(500).send(Event::Wake);
    table
}

fn said(table: &Table) -> String {
    wording::announcement(Language::ENGLISH, &table.game).unwrap()
}

pub fn hint(table: &mut Table) -> String {
    said(table.send(Event::Hint))
}

fn note(table: &mut Table, at: Pencil, flowers: &str) {
    table.send(Event::Mark(Mark::Open(at)));
    for letter in flowers.chars() {
        table.send(Event::Mark(Mark::Toggle(kind(letter))));
    }
    table.send(Event::Mark(Mark::Open(at)));
}

fn left(table: &Table) -> String {
    let left = table.turn().marks.known().left;
    let at = |place| left.at(place).kinds().map(|kind| kind.letter()).collect::<String>();
    [at(0), at(1)].join("|")
}

#[test]
fn a_hint_asks_tells_and_draws_and_halves_the_coins_once() {
    let mut table = ready(PUZZLE);
    assert_eq!(hint(&mut table), FIRST_QUESTION);
    assert_eq!((table.turn().spotlight().rows[0].index, table.turn().coins()), (0, 5));
    assert_eq!(
        (hint(&mut table), left(&table)),
        ("Row 1 has only red dots.".into(), "ABCD|ABCD".into())
    );
    assert_eq!(hint(&mut table), "So there is no bluebell and no daisy.");
    assert_eq!((&*left(&table), table.turn().coins()), ("AB|AB", 5));

    assert!(hint(&mut table).starts_with("Look at row 2."));
    assert_eq!(table.answer("AA").score(), -3);
    assert_eq!(table.logged()[0].effort.hints, 2);
}

#[test]
fn the_right_choice_leads_on_to_the_reason_and_a_wrong_one_costs_nothing() {
    let mut table = ready(PUZZLE);
    table.send(Event::Choose(kind('C')));
    assert_eq!(table.turn().hint, None);
    hint(&mut table);
    assert_eq!(
        said(table.send(Event::Choose(kind('A')))),
        format!("Try another. {FIRST_QUESTION}")
    );
    assert_eq!(said(table.send(Event::Choose(kind('D')))), "Yes! Row 1 has only red dots.");
    let turn = table.send(Event::Choose(kind('C'))).turn();
    assert_eq!((turn.shown_hint().unwrap().position, turn.coins()), (1, 5));
}

#[test]
fn a_hint_starts_from_the_players_crosses_and_tray() {
    let mut crossed = ready(PUZZLE);
    note(&mut crossed, Pencil::Place(0), "CD");
    note(&mut crossed, Pencil::Place(1), "CDBB");
    let mut in_tray = ready(PUZZLE);
    note(&mut in_tray, Pencil::Out, "CD");
    for table in [&mut crossed, &mut in_tray] {
        assert!(hint(table).starts_with("Look at row 2."));
    }

    let mut table = ready(PUZZLE);
    note(&mut table, Pencil::In, "A");
    note(&mut table, Pencil::Place(0), "ACD");
    hint(&mut table);
    assert_eq!(hint(&mut table), "The answer has a tulip, and only place 2 for it.");
}

#[test]
fn a_flower_is_in_one_half_of_the_tray_and_its_crosses_come_back_with_it() {
    let mut table = ready(PUZZLE);
    note(&mut table, Pencil::Place(0), "A");
    note(&mut table, Pencil::In, "A");
    note(&mut table, Pencil::Out, "AB");
    assert_eq!((&*left(&table), table.turn().marks.known().sure.len()), ("CD|CD", 0));
    note(&mut table, Pencil::In, "A");
    assert_eq!(said(&table), "In the answer: a tulip");
    note(&mut table, Pencil::Place(1), "B");
    assert_eq!(left(&table), "CD|ABCD");
    note(&mut table, Pencil::Out, "D");
    let marks = table.turn().marks;
    assert_eq!(table.reload().turn().marks, marks);
}

#[test]
fn a_hint_points_out_a_wrong_mark_and_mends_it() {
    let mut table = ready(PUZZLE);
    note(&mut table, Pencil::Place(1), "AC");
    assert_eq!(hint(&mut table), "Look at your crosses under place 2.");
    hint(&mut table);
    assert_eq!(hint(&mut table), "Take the cross off the tulip in place 2.");
    assert_eq!(left(&table), "ABCD|ABD");

    for (half, flower, name) in [(Pencil::In, "D", "daisy"), (Pencil::Out, "B", "sunflower")] {
        let mut table = ready(PUZZLE);
        let blank = table.turn().marks;
        note(&mut table, half, flower);
        assert_eq!(hint(&mut table), "Look at your tray.");
        hint(&mut table);
        assert_eq!(hint(&mut table), format!("So the {name} comes off the tray."));
        assert_eq!(table.turn().marks, blank);
    }
}

#[test]
fn hints_reach_the_answer_on_every_level_and_then_cost_no_more() {
    for level in 1..=30 {
        let mut table = ready(&format!("level={level}&timer=off"));
        let steps = table.turn().puzzle.explain().len();
        while !table.turn().hinted_out {
            let hint = table.send(Event::Hint).turn().shown_hint().unwrap();
            assert!(hint.choices.iter().any(|choice| choice.is_right) && hint.choices.len() <= 5);
        }
        let bought = table.turn().effort.hints;
        let turn = table.send(Event::Hint).send(Event::Hint).turn();
        assert_eq!(
            (turn.marks.known().left, turn.effort.hints),
            (Grid::of_code(turn.puzzle.answer()), bought)
        );
        assert!(turn.coins() >= 1 && bought as usize == steps, "{}", turn.puzzle);
    }
}

#[test]
fn the_clock_waits_while_a_hint_is_open_and_the_answer_cannot_raise_the_rating() {
    let mut table = ready("puzzle=2x5.EA-or.AC-or");
    hint(&mut table);
    table.wait(600_000).send(Event::Hint).wait(600_000).send(Event::CloseGuide);
    assert_eq!((table.turn().effort.time_ms, table.turn().coins()), (500, 10));
    let entry = table.wait(4000).answer_rightly().logged()[0];
    assert_eq!((entry.effort.time_ms, entry.effort.paused_ms, entry.coins), (4500, 1_200_000, 9));
    assert!(entry.rating_after <= entry.rating_before);
}

#[test]
fn marks_are_no_free_way_to_check_an_answer() {
    let mut table = ready("puzzle=1x2.A-r");
    note(&mut table, Pencil::Place(0), "A");
    assert!(hint(&mut table).starts_with("One flower is left"));
    assert_eq!(table.turn().coins(), 10);
}

#[test]
fn show_me_why_begins_with_the_comparison_only_after_a_wrong_answer() {
    for (answer, first) in [("AB", &["With your answer"][..]), ("BA", &[])] {
        let mut table = ready(PUZZLE);
        let score = table.answer(answer).wait(1000).score();
        let puzzle = table.turn().puzzle.clone();
        let steps: Vec<_> = puzzle
            .explain()
            .iter()
            .map(|step| wording::whole_step(Language::ENGLISH, &puzzle, step))
            .collect();
        for start in
            first.iter().copied().chain(steps.iter().map(String::as_str)).chain(["The answer"])
        {
            assert!(said(table.send(Event::Why(1))).starts_with(start), "{start}");
        }
        assert_eq!((table.send(Event::Why(1)).game.review.is_none(), table.score()), (true, score));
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
fn a_hint_that_is_put_away_or_lost_in_a_reload_comes_back_at_no_cost() {
    let mut table = ready(PUZZLE);
    hint(&mut table);
    assert_eq!(table.send(Event::CloseGuide).turn().spotlight(), Spotlight::default());
    assert_eq!((hint(&mut table).as_str(), table.turn().coins()), (FIRST_QUESTION, 5));
    table.reload().reload().wait(500);
    assert_eq!((hint(&mut table).as_str(), table.turn().coins()), (FIRST_QUESTION, 5));
}

#[test]
fn a_supposition_unfolds_on_the_board_without_touching_the_marks() {
    let mut table = ready("puzzle=5x2.BBBAA-gggoo.BBAAB-gggoo.ABBAB-gggoo&timer=off");
    while !hint(&mut table).starts_with("Suppose") {}
    let (marks, hints) = (table.turn().marks, table.turn().effort.hints);
    while !hint(&mut table).starts_with("But") {}
    let (turn, light) = (table.turn(), table.turn().spotlight());
    assert_eq!(
        (turn.marks, turn.effort.hints, light.clashes.len(), light.supposed.len()),
        (marks, hints, 1, 1)
    );
    assert!(hint(&mut table).starts_with("So cross out"));
}

#[test]
fn no_choice_that_the_rows_would_justify_is_called_wrong() {
    let mut table = ready("puzzle=3x10n.HEI-oor.BFJ-grr.EDH-gor&timer=off");
    assert_eq!(hint(&mut table), "Look at rows 1 and 2. Which flower can you rule out?");
    let choices = &table.turn().shown_hint().unwrap().choices;
    let is_in_a_row = |letter| "HEIBFJ".contains(letter);
    assert!(choices.iter().all(|choice| choice.is_right != is_in_a_row(choice.kind.letter())));
    assert!(choices.iter().any(|choice| !choice.is_right));
}
