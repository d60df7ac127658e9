use super::table::Table;
use crate::engine::pause::{Share, finish};
use crate::engine::{Board, Puzzle, Seed, Weights};
use crate::game::Screen;
use crate::game::dealer::{Dealer, Maker, Source};
use crate::game::event::{Effect, Event};
use crate::game::preferences::{Preference, Timer};
use crate::game::round::Totals;

fn play_round(table: &mut Table) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    while table.game.screen == Screen::Play {
        puzzles.push(Puzzle::clone(&table.turn().puzzle));
        table.answer_rightly().next();
    }
    puzzles
}

#[test]
fn a_round_is_ten_puzzles_and_then_a_summary() {
    let mut table = Table::playing("");
    let puzzles = play_round(&mut table);
    assert_eq!((puzzles.len(), table.game.screen), (10, Screen::Summary));
    let finished = Effect::Finished(Totals { answers: 10, right: 10, score: 200 });
    assert_eq!(table.effects.iter().filter(|&effect| *effect == finished).count(), 1);

    assert_eq!(table.send(Event::Start).game.screen, Screen::Summary);
    assert_eq!(table.wait(1000).send(Event::Start).score(), 0);
    assert_ne!(play_round(&mut table), puzzles);
}

#[test]
fn the_same_seed_gives_the_same_puzzles() {
    let round = |seed| play_round(&mut Table::playing(&format!("board=3x4&count=4&seed={seed}")));
    assert_eq!(round(7).len(), 4);
    assert_eq!(round(7), round(7));
    assert_ne!(round(7), round(8));
}

#[test]
fn the_desk_finds_the_very_puzzles_that_a_seeded_link_gives() {
    let maker = finish(Maker::new(Source::Board("2x3".parse().unwrap()), Weights::default()));
    let dealt = finish(Dealer::first_round(Seed(7), &maker, 30, &Share::default()));
    assert_eq!(play_round(&mut Table::playing("board=2x3&seed=7&count=30")), dealt);
}

#[test]
fn no_puzzle_comes_twice_in_a_row() {
    let puzzles = play_round(&mut Table::playing("board=1x2"));
    assert!(puzzles.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_player_chooses_what_the_link_leaves_open() {
    let board: Board = "3x5".parse().unwrap();
    for (link, expected_board, limit_ms) in
        [("", "3x5", None), ("board=2x2&timer=hidden", "2x2", Some(80_000))]
    {
        let mut table = Table::at_home(link);
        for choice in
            [Preference::Board(Some(board)), Preference::Timer(Timer::Off), Preference::Stretch(2)]
        {
            table.send(Event::Prefer(choice));
        }
        let turn = table.send(Event::Start).turn();
        assert_eq!(
            (turn.puzzle.board().to_string(), turn.limit_ms),
            (expected_board.into(), limit_ms)
        );
    }
}

#[test]
fn going_home_keeps_the_round_and_stops_its_clock() {
    let mut table = Table::playing("board=2x3");
    table.wait(4000).press("A").send(Event::Go(Screen::Home)).wait(99_000).send(Event::Start);
    assert_eq!((table.row().as_str(), table.turn().coins()), ("A_", 18));
}

#[test]
fn sound_is_off_until_asked_for() {
    let sounds = |table: &Table| table.effects.iter().any(|e| matches!(e, Effect::Play(_)));
    let mut table = Table::playing("");
    assert!(!sounds(table.answer_rightly().next()));
    assert!(sounds(table.send(Event::Prefer(Preference::Sound(true))).answer_rightly()));
}

#[test]
fn a_link_can_fix_the_level() {
    let puzzles = play_round(&mut Table::playing("level=17"));
    assert!(puzzles.iter().all(|puzzle| puzzle.difficulty().level().number() == 17));
}

#[test]
fn going_home_after_the_last_answer_does_not_lose_the_summary() {
    let mut table = Table::playing("count=1");
    table.answer_rightly().wait(1000).send(Event::Go(Screen::Home)).send(Event::Start).next();
    assert_eq!((table.game.screen, table.score()), (Screen::Summary, 20));
}
