use super::table::Table;
use crate::game::answer::Outcome;
use crate::game::event::{Effect, Event};
use crate::game::notice::Notice;

const ONE: &str = "puzzle=2x3.AB-gr.AC-gr";
const TWO: &str = "puzzle=2x3.AB-gr.AC-gr,2x3.AB-oo";

#[test]
fn right_adds_the_coins_left_and_wrong_subtracts_them() {
    let mut table = Table::playing(TWO);
    assert_eq!(table.wait(10_000).answer("AA").score(), 15);
    assert_eq!(table.next().wait(1999).answer("CC").score(), -5);
    assert_eq!(table.logged()[1].answer().unwrap().contradicted(), [0]);
}

#[test]
fn a_skip_and_a_time_out_score_nothing() {
    let mut table = Table::playing(TWO);
    table.wait(4000).send(Event::Skip);
    assert_eq!((table.turn().coins(), table.score()), (18, 0));
    table.next().press("BA").wait(40_000).send(Event::Submit);
    assert_eq!((table.turn().coins(), table.score()), (0, 0));
    let logged = table.logged().into_iter().map(|answer| (answer.outcome, answer.given));
    assert!(logged.eq([(Outcome::Skipped, None), (Outcome::Timeout, None)]));
}

#[test]
fn the_last_coin_goes_at_the_limit() {
    for (settings, seconds) in [
        ("board=1x2", 40),
        ("board=2x5", 40),
        ("board=3x2", 80),
        ("board=4x2", 120),
        ("board=5x2", 180),
        ("board=6x2", 240),
        ("board=5x2&seconds=3600", 3600),
    ] {
        let mut table = Table::playing(settings);
        assert_eq!(table.wait(seconds * 1000 - 1).send(Event::Wake).turn().coins(), 1);
        assert_eq!(table.wait(1).send(Event::Wake).logged()[0].outcome, Outcome::Timeout);
    }
}

#[test]
fn the_game_asks_to_be_woken_exactly_when_a_coin_goes() {
    let mut table = Table::playing("board=2x3&seconds=7");
    for coins in (0..20).rev() {
        let Some(&Effect::WakeIn(ms)) = table.effects.last() else { panic!("no wake-up") };
        assert_eq!(ms, 350);
        assert_eq!(table.wait(ms.into()).send(Event::Wake).turn().coins(), coins);
    }
}

#[test]
fn with_the_timer_off_an_answer_is_worth_ten() {
    let mut table = Table::playing(&format!("{TWO}&timer=off&seconds=5"));
    table.effects.clear();
    assert_eq!(table.wait(1000).send(Event::Wake).effects, []);
    assert_eq!(table.wait(86_400_000).answer("AA").score(), 10);
    assert_eq!(table.next().answer("AA").score(), 0);
}

#[test]
fn an_unfinished_row_is_pointed_out_at_no_cost() {
    let mut table = Table::playing(ONE);
    table.answer("A");
    assert_eq!((table.game.notice, table.logged().len()), (Some(Notice::Unfinished), 0));
    assert_eq!(table.answer("A").score(), 20);
}

#[test]
fn time_away_is_logged_apart_and_nothing_can_be_pressed_meanwhile() {
    let mut table = Table::playing(ONE);
    table.wait(1000).send(Event::Hidden(true)).wait(500_000).press("C").send(Event::Hidden(false));
    table.wait(1000).send(Event::Pause).wait(70_000).send(Event::Skip).send(Event::Resume);
    assert_eq!(table.answer("AA").score(), 19);
    let effort = table.logged()[0].effort;
    assert_eq!((effort.time_ms, effort.hidden_ms, effort.paused_ms), (2000, 500_000, 70_000));
}

#[test]
fn time_runs_neither_back_nor_on_after_the_answer() {
    let mut table = Table::playing(ONE);
    table.wait(6000).send(Event::Wake);
    table.now_ms = 0;
    table.answer("AA").wait(900_000).send(Event::Wake);
    assert_eq!((table.turn().coins(), table.score(), table.logged().len()), (17, 17, 1));
}

#[test]
fn a_double_press_neither_scores_twice_nor_skips_the_result() {
    let mut table = Table::playing(TWO);
    table.answer("AA").wait(150).send(Event::Submit).send(Event::Next);
    assert_eq!((table.round().position(), table.score()), (0, 20));
    table.wait(1000).send(Event::Submit).send(Event::Skip).send(Event::Next).send(Event::Next);
    assert_eq!((table.round().position(), table.logged().len()), (1, 1));
}

#[test]
fn a_double_press_on_play_does_not_land_on_skip_or_hint() {
    let mut table = Table::playing(ONE);
    table.wait(150).send(Event::Skip).wait(2000).send(Event::Pause).send(Event::Resume);
    table.wait(150).send(Event::Skip).send(Event::Hint);
    assert_eq!((table.logged().len(), table.turn().effort.hints), (0, 0));
}
