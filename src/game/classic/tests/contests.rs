use crate::engine::strategy::Method;
use crate::engine::{Code, Problem};
use crate::game::classic::coach::{self, Stage};
use crate::game::classic::{Contest, Mode, Move, Phase, Setup};
use crate::store::Unreadable;

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn played(mode: Mode, moves: &str) -> Contest {
    let mut contest = Contest::new(Setup { mode, ..Setup::default() });
    for word in moves.split_whitespace() {
        let digits: Vec<_> = word.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        let dots = |at: usize| contest.setup.board.dots(digits[at], digits[at + 1]);
        let next = match (word, contest.phase()) {
            ("next", _) => Move::NextGame,
            ("quit", _) => Move::GiveUp,
            _ if word.len() == 2 => Move::Mark(dots(0)),
            _ if word.len() == 3 => Move::Correct(digits[0].into(), dots(1)),
            (_, Phase::Hiding) => Move::Hide(code(word)),
            _ => Move::Guess(code(word)),
        };
        assert!(contest.play(next), "{word}");
        assert_eq!(Contest::read(&contest.write()).as_ref(), Ok(&contest));
    }
    contest
}

#[test]
fn the_three_worked_games() {
    use Stage::*;
    let games: [(_, &[_]); 3] = [
        (
            "AEFG BCHG DEBH CBFD",
            &[(96, 16, Colours), (33, 9, Colours), (9, 4, Colours), (1, 1, Solved)],
        ),
        ("BCDA CDAB", &[(9, 1, Order), (2, 1, Order)]),
        ("DBCA DBAC DCBA", &[(6, 1, Order), (4, 1, Order), (1, 1, Solved)]),
    ];
    for (guesses, expected) in games {
        for (count, &expected) in (1..).zip(expected) {
            let survey = coach::survey(
                &played(Mode::Solo, &format!("ABCD {}", &guesses[..5 * count - 1])).problem(),
            );
            assert_eq!((survey.codes, survey.sets, survey.stage), expected);
        }
    }
    assert_eq!(
        coach::survey(&played(Mode::Solo, "ABCD BCDA CDAB").problem()).listed,
        ["ABCD", "DABC"]
    );
}

#[test]
fn the_review_tells_luck_from_skill_and_offers_the_puzzle() {
    let problem = played(Mode::Solo, "ABCD AEFG AEFG BCHG DEBH CBFD HGFE ABCD").problem();
    let review = coach::review(&problem, Some(code("ABCD")), &|_| {});
    assert_eq!(review.iter().map(|row| row.after).collect::<Vec<_>>(), [96, 96, 33, 9, 1, 1, 1]);
    assert!(review[0].skill() == 1.0 && review[0].luck() > 100.0 && review[0].best == "AEFG");
    assert!(
        review[1].skill() == 0.0 && review[1].luck() == 0.0 && review[1].best_after.unwrap() < 96
    );
    assert_eq!(coach::as_puzzle(&problem).unwrap().clues().len(), 5);
    assert_eq!(coach::as_puzzle(&played(Mode::Solo, "ABCD ABCD").problem()), None);
}

#[test]
fn every_method_breaks_a_code_by_suggestions_and_says_when_it_sampled() {
    for (board, secret, sampled) in [
        ("4x6", "FAFB", false),
        ("3x4p", "DDA", false),
        ("4x5ne", "EACB", false),
        ("6x10", "JAJCBH", true),
    ] {
        for method in Method::ALL {
            let mut problem: Problem = board.parse().unwrap();
            while problem.clues().last().is_none_or(|clue| clue.guess != code(secret)) {
                let suggestion = coach::suggestion(&problem, method, &|_| {}).unwrap();
                assert!(
                    !problem.clues().is_empty()
                        || suggestion.sampled == (sampled && method != Method::Simple)
                );
                let dots = problem.board().rule().score(suggestion.guess, code(secret));
                problem = format!("{problem}.{}-{dots}", suggestion.guess).parse().unwrap();
                assert!(problem.clues().len() <= 12, "{problem}");
            }
        }
    }
}

#[test]
fn two_players_share_a_hundred_points() {
    let duel = Mode::Duel { maker_gives_dots: false };
    let contest = played(duel, "ABCD EFGH ABDC ABCD next HGFE ABCD HGEA quit");
    assert_eq!(
        (contest.score_sheet(), contest.leaders()),
        (vec![vec![30, 70], vec![5, 100]], Some(vec![1]))
    );
    let unbroken = played(duel, &format!("ABCD {}", "ABCE ".repeat(12)));
    assert_eq!(
        (unbroken.phase(), unbroken.totals(), unbroken.leaders()),
        (Phase::Over { broken: false }, vec![100, 6], None)
    );
}

#[test]
fn a_makers_slip_is_corrected_and_costs_no_more_than_was_won() {
    let duel = Mode::Duel { maker_gives_dots: true };
    let contest = played(duel, "ABCD EFGH 00 ABDC 40 ABCD 40");
    assert_eq!(
        (contest.game().rows[1].clue.to_string(), contest.totals()),
        ("ABDC-ggoo".into(), vec![10, 70])
    );
    assert_eq!(played(duel, "ABCD EFGH 10 ABCD 00").totals(), [0, 80]);
}

#[test]
fn three_players_guess_in_turn_for_peg_points() {
    let contest = played(Mode::Party(3), "ABCD AEFG BCHG ABCD next EFGH EFHG");
    assert_eq!(contest.score_sheet(), [[0, 10, 2], [0, 0, 6]]);
}

#[test]
fn contradictory_dots_stop_the_computer_until_they_are_corrected() {
    let told = Mode::Computer(Method::Knuth);
    let mut contest = played(told, "ABCD 00 EFGH 00");
    assert!(contest.phase() == Phase::Contradicted && !contest.play(Move::Guess(code("ABCD"))));
    assert_eq!(played(told, "ABCD 00 EFGH 00 104").phase(), Phase::Guessing);
    assert_eq!(played(told, "ABCD 00 ABCE 40").phase(), Phase::Contradicted);
}

#[test]
fn moves_out_of_turn_or_off_the_board_change_nothing() {
    let mut contest = played(Mode::Solo, "ABCD");
    let dots = contest.setup.board.dots(1, 0);
    let moves = [
        Move::Guess(code("AABC")),
        Move::Guess(code("ABCJ")),
        Move::Guess(code("ABC")),
        Move::Hide(code("EFGH")),
        Move::Mark(dots),
        Move::NextGame,
    ];
    assert!(moves.into_iter().all(|refused| !contest.play(refused)));
    assert_eq!(contest, played(Mode::Solo, "ABCD"));
}

#[test]
fn what_version_1_stored_still_opens() {
    let text = include_str!("../../../../tests/golden/match-v1.txt");
    let expected =
        played(Mode::Duel { maker_gives_dots: true }, "ABCD ABDC 40 ABCD 40 next HGFE ABCD");
    assert_eq!(Contest::read(text), Ok(expected));
    assert_eq!(Contest::read(&text.replace("MATCH1", "MATCH2")), Err(Unreadable::Newer));
}
