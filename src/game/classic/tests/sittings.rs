use crate::engine::strategy::Method;
use crate::engine::{Code, Kind, Seed};
use crate::game::classic::{Action, Contest, Mode, Phase, Screen, Setup, Sitting, wording};
use crate::game::keys::{Focus, KeyPress};
use crate::game::notice::Notice;
use crate::game::row::Edit;
use crate::text::Language;

fn started(mode: Mode) -> Sitting {
    let mut sitting = Sitting::new(None, Seed(1));
    sitting.update(Action::Choose(Box::new(Setup { mode, ..Setup::default() })), 0);
    assert_eq!(sitting.saved(), None);
    sitting.update(Action::Start, 0);
    sitting
}

fn said(sitting: &Sitting) -> String {
    wording::instruction(Language::ENGLISH, sitting).unwrap_or_default()
}

fn suggested(guess: &str) -> Action {
    Action::Suggested { guess: guess.parse().unwrap(), sampled: false }
}

/// The computer has guessed twice, and is thinking.
fn after_two_rows() -> Sitting {
    let mut sitting = started(Mode::Computer(Method::Knuth));
    for (guess, now_ms) in [("ABCD", 1000), ("ABEF", 2000)] {
        sitting.update(suggested(guess), now_ms);
        sitting.update(Action::SetGreens(1), now_ms);
        sitting.update(Action::Confirm, now_ms + 500);
    }
    sitting
}

fn enter(sitting: &mut Sitting, code: Code, now_ms: u64) {
    code.iter().for_each(|&kind| sitting.update(Action::Edit(Edit::Append(kind)), now_ms));
    sitting.update(Action::Confirm, now_ms);
}

#[test]
fn an_unfinished_row_is_pointed_out_and_costs_no_turn() {
    let mut sitting = started(Mode::Solo);
    enter(&mut sitting, "AB".parse().unwrap(), 1000);
    assert_eq!(sitting.notice, Some(Notice::Unfinished));
    assert!(sitting.contest.game().rows.is_empty());
}

#[test]
fn a_double_press_keeps_the_result_and_the_next_game_has_another_secret() {
    let mut sitting = started(Mode::Solo);
    let secret = sitting.contest.game().secret.unwrap();
    enter(&mut sitting, secret, 1000);
    sitting.update(Action::Confirm, 1200);
    assert_eq!(sitting.phase, Phase::Over { broken: true });
    sitting.update(Action::Confirm, 1400);
    assert_eq!(sitting.phase, Phase::Guessing);
    assert_ne!(sitting.contest.game().secret, Some(secret));
}

#[test]
fn scores_are_erased_only_by_a_second_deliberate_press() {
    let mut sitting = started(Mode::Duel { maker_gives_dots: false });
    for _ in 0..2 {
        enter(&mut sitting, "ABCD".parse().unwrap(), 1000);
    }
    for now_ms in [2000, 2200] {
        sitting.update(Action::Start, now_ms);
        assert_eq!(sitting.contest.totals(), [0, 100]);
    }
    sitting.update(Action::Go(Screen::Play), 3000);
    sitting.update(Action::Start, 4000);
    assert_eq!(sitting.contest.totals(), [0, 100]);
    sitting.update(Action::Start, 5000);
    assert_eq!(sitting.contest.totals(), [0, 0]);
}

#[test]
fn pressed_dots_push_the_other_colour_out_and_a_typed_count_that_cannot_be_is_refused() {
    let mut sitting = started(Mode::Computer(Method::Knuth));
    for (action, dots) in [
        (Action::SetGreens(3), "gggr"),
        (Action::SetOranges(2), "ggoo"),
        (Action::SetGreens(4), "gggg"),
        (Action::TypeCount(1), "grrr"),
        (Action::TypeCount(9), "grrr"),
        (Action::TypeCount(3), "gooo"),
        (Action::TypeCount(9), "gooo"),
    ] {
        sitting.update(action, 1000);
        assert_eq!(sitting.pending.dots.to_string(), dots);
    }
    assert!(said(&sitting).starts_with("That is too many"));
}

#[test]
fn random_actions_leave_a_match_that_opens_as_it_was_saved() {
    let modes = [
        Mode::Solo,
        Mode::Computer(Method::Simple),
        Mode::Duel { maker_gives_dots: true },
        Mode::Party(4),
    ];
    for (index, mode) in (0..).zip(modes) {
        let mut random = Seed(2).random(index);
        let mut sitting = started(mode);
        let mut most_rows = 0;
        for step in 0..4000 {
            let small = random.below(6);
            let guess = sitting.contest.setup.board.random_code(&mut random);
            let action = match random.below(24) {
                0 => Action::SetGreens(small as u8),
                1 => Action::SetOranges(small as u8),
                2 => Action::Correct(small),
                3 => Action::Dismiss,
                4 => Action::ToggleOtherGuess,
                5 => Action::Suggested { guess, sampled: false },
                6 => Action::Go(Screen::Proof),
                7 => Action::TurnProof(small as isize - 2),
                8..14 => Action::Confirm,
                _ => Action::Edit(Edit::Append(Kind::new(random.below(10)).unwrap())),
            };
            sitting.update(action, 150 * step);
            assert_eq!(sitting.phase, sitting.contest.phase());
            assert_eq!(Contest::read(&sitting.contest.write()).as_ref(), Ok(&sitting.contest));
            most_rows = most_rows.max(sitting.contest.game().rows.len());
        }
        assert!(most_rows >= 2, "{mode:?}");
    }
}

#[test]
fn a_correction_that_is_dismissed_leaves_no_dots_behind() {
    let mut sitting = started(Mode::Computer(Method::Simple));
    let guess = |code: &str| Action::Suggested { guess: code.parse().unwrap(), sampled: false };
    let actions = [
        guess("ABCD"),
        Action::SetGreens(1),
        Action::Confirm,
        guess("AEFG"),
        Action::Correct(0),
        Action::SetGreens(3),
        Action::Dismiss,
    ];
    (1..).zip(actions).for_each(|(second, action)| sitting.update(action, 1000 * second));
    assert_eq!(sitting.pending.dots.to_string(), "rrrr");
    assert_eq!(sitting.contest.problem().to_string(), "4x8n.ABCD-grrr");
}

#[test]
fn names_for_the_next_match_reach_this_one_only_when_asked() {
    let mut sitting = started(Mode::Party(3));
    let mut setup = Box::new(Setup { turns: 3, ..sitting.setup.clone() });
    setup.names[1] = "Zed".to_owned();
    sitting.update(Action::Choose(setup), 1000);
    assert!(sitting.contest.setup.names[1].is_empty() && sitting.offers_renaming());
    sitting.update(Action::Rename, 2000);
    assert_eq!((&*sitting.contest.setup.names[1], sitting.contest.setup.turns), ("Zed", 12));
}

#[test]
fn keys_give_flowers_or_dots_unless_they_are_off_or_meant_for_a_field() {
    let two = |focus| KeyPress {
        key: "é".into(),
        code: "Digit2".into(),
        is_held: false,
        focus,
        right_to_left: false,
    };
    let solo = started(Mode::Solo);
    let typed = Action::Edit(Edit::Type(Kind::new(1).unwrap()));
    assert_eq!(two(Focus::Other).in_sitting(&solo, true), Some(typed));
    assert_eq!(two(Focus::Other).in_sitting(&solo, false), None);
    assert_eq!(two(Focus::Field).in_sitting(&solo, true), None);
    let mut told = started(Mode::Computer(Method::Knuth));
    told.update(Action::Suggested { guess: "ABCD".parse().unwrap(), sampled: false }, 0);
    assert_eq!(two(Focus::Other).in_sitting(&told, true), Some(Action::TypeCount(2)));
}

#[test]
fn a_row_that_is_being_corrected_is_lit_and_shows_the_new_dots() {
    let mut sitting = started(Mode::Computer(Method::Knuth));
    for (guess, now_ms) in [("ABCD", 1000), ("EFGH", 2000)] {
        sitting.update(Action::Confirm, now_ms);
        sitting.update(Action::Suggested { guess: guess.parse().unwrap(), sampled: false }, now_ms);
    }
    sitting.update(Action::Correct(0), 3000);
    sitting.update(Action::SetGreens(2), 3000);
    let greens =
        [sitting.shown_clues()[0], sitting.waiting_clue().unwrap()].map(|clue| clue.feedback.green);
    let light = sitting.spotlight(&[0]);
    assert_eq!(
        (greens, light.rows[0].index, light.clashes, sitting.turn()),
        ([2, 0], 0, vec![], 2)
    );
}

#[test]
fn back_has_a_use_beside_the_board_only_once_a_match_is_under_way() {
    let mut sitting = started(Mode::Solo);
    assert!(!sitting.is_beside_the_board() && !Sitting::new(None, Seed(1)).is_beside_the_board());
    sitting.update(Action::Go(Screen::ScoreSheet), 0);
    assert!(sitting.is_beside_the_board());
}

#[test]
fn a_correction_stays_open_while_the_computer_would_think() {
    let mut sitting = after_two_rows();
    sitting.update(Action::Correct(0), 3000);
    sitting.update(suggested("AGHC"), 3000);
    assert_eq!((sitting.pending.correcting, sitting.thinking()), (Some(0), None));
    sitting.update(Action::SetGreens(2), 4000);
    sitting.update(Action::Confirm, 4000);
    assert_eq!(sitting.contest.problem().to_string(), "4x8n.ABCD-ggrr.ABEF-grrr");
    assert_eq!(sitting.thinking(), Some(Method::Knuth));
}

#[test]
fn a_correction_keeps_the_players_own_guess_and_one_that_changes_nothing_keeps_any() {
    let waiting_after = |is_own: bool, greens| {
        let mut sitting = after_two_rows();
        sitting.update(suggested("AGHC"), 3000);
        if is_own {
            sitting.update(Action::ToggleOtherGuess, 3000);
            enter(&mut sitting, "HGFE".parse().unwrap(), 4000);
        }
        for action in [Action::Correct(0), Action::SetGreens(greens), Action::Confirm] {
            sitting.update(action, 5000);
        }
        sitting.contest.game().waiting.map(|guess| guess.to_string()).unwrap_or_default()
    };
    let cases = [(true, 1), (true, 2), (false, 1), (false, 2)];
    assert_eq!(
        cases.map(|(is_own, greens)| waiting_after(is_own, greens)),
        ["HGFE", "HGFE", "AGHC", ""]
    );
}

#[test]
fn later_rows_are_dropped_only_by_a_second_deliberate_press() {
    let mut sitting = after_two_rows();
    for action in [Action::Correct(0), Action::SetGreens(4), Action::Confirm, Action::Confirm] {
        sitting.update(action, 3000);
    }
    assert!(sitting.contest.game().rows.len() == 2 && said(&sitting).contains("erases the row"));
    sitting.update(Action::Confirm, 4000);
    assert_eq!(
        (sitting.contest.game().rows.len(), sitting.phase),
        (1, Phase::Over { broken: true })
    );
}

#[test]
fn a_new_match_asks_before_it_erases_a_game_without_points() {
    let mut duel = started(Mode::Duel { maker_gives_dots: false });
    enter(&mut duel, "ABCD".parse().unwrap(), 1000);
    for mut sitting in [after_two_rows(), duel] {
        let before = sitting.contest.clone();
        sitting.update(Action::Start, 5000);
        assert!(sitting.contest == before && sitting.pending.replacing_match);
        sitting.update(Action::Start, 6000);
        assert!(!sitting.contest.has_play());
    }
}

#[test]
fn a_move_in_another_tab_is_not_answered_by_a_press_that_was_on_its_way() {
    let (mut here, mut there) = (after_two_rows(), after_two_rows());
    here.update(Action::Correct(0), 3000);
    there.update(suggested("AGHC"), 3000);
    here.follow(there.contest.clone(), 4000);
    here.update(Action::Confirm, 4100);
    assert_eq!(here.contest, there.contest);
}

#[test]
fn a_correction_stays_open_through_a_move_in_another_tab() {
    let (mut here, mut there) = (after_two_rows(), after_two_rows());
    here.update(Action::Correct(0), 3000);
    here.update(Action::SetGreens(2), 3000);
    there.update(suggested("AGHC"), 3000);
    here.follow(there.contest.clone(), 4000);
    here.update(Action::Confirm, 5000);
    let greens = here.contest.game().rows.iter().map(|row| row.clue.feedback.green);
    assert_eq!(Vec::from_iter(greens), [2, 1]);
}

#[test]
fn after_a_reload_a_correction_drops_a_waiting_guess_that_it_rules_out() {
    let mut before = after_two_rows();
    before.update(suggested("AGHC"), 3000);
    let mut sitting = Sitting::new(Some(before.contest), Seed(1));
    for action in [Action::Correct(0), Action::SetGreens(2), Action::Confirm] {
        sitting.update(action, 5000);
    }
    assert_eq!(sitting.thinking(), Some(Method::Knuth));
}

#[test]
fn ok_waits_while_the_typed_dots_are_too_many() {
    let mut sitting = after_two_rows();
    sitting.update(suggested("AGHC"), 3000);
    for action in [Action::TypeCount(3), Action::TypeCount(2), Action::Confirm] {
        sitting.update(action, 5000);
    }
    assert_eq!(sitting.contest.game().rows.len(), 2);
    for action in [Action::TypeCount(0), Action::Confirm] {
        sitting.update(action, 6000);
    }
    assert_eq!(sitting.contest.game().rows[2].clue.feedback.to_string(), "gggr");
}
