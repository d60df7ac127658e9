use std::collections::BTreeMap;

use petalogic::engine::{Board, Code, Rule};
use serde_json::{Value, json};

use crate::run::run;

fn counted(arguments: &str) -> Value {
    run(&format!("distribution --json --board {arguments}")).json().remove(0)
}

fn percent(line: &Value, score: &str) -> String {
    let share =
        line["counts"][score].as_f64().map(|count| 100.0 * count / line["pairs"].as_f64().unwrap());
    share.map(|share| format!("{share:.4}")).unwrap_or_default()
}

fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(',').collect()).collect()
}

#[test]
fn the_reference_percentages_come_out() {
    let figure = |line: &Value, score| {
        if score == "mean" {
            format!("{:.4}", line["mean"].as_f64().unwrap())
        } else {
            percent(line, score)
        }
    };
    let scores = table(include_str!("../golden/score-percentages.csv"));
    for (column, board) in scores[0].iter().enumerate().skip(1) {
        let line = counted(board);
        scores[1..]
            .iter()
            .for_each(|row| assert_eq!(figure(&line, row[0]), row[column], "{board} {}", row[0]));
    }
    let dice = table(include_str!("../golden/dice-percentages.csv"));
    for row in &dice[1..] {
        let low: i32 = row[0].parse().unwrap();
        for sum in [low, 35 - low] {
            let line = counted(&format!("5x6 --dice-sum {sum}"));
            (1..row.len()).for_each(|column| {
                assert_eq!(figure(&line, dice[0][column]), row[column], "{sum}")
            });
            let lowest = if low == 6 { 5 } else { (10 - low).max(0) };
            assert_eq!(
                line["counts"].as_object().unwrap().keys().next(),
                Some(&lowest.to_string())
            );
            assert!(line["counts"]["4"].is_null());
        }
    }
}

fn pair_by_pair(board: Board, score: impl Fn(Code, Code) -> Option<u8>) -> Value {
    let codes = board.codes().collect::<Vec<_>>();
    let mut counts = BTreeMap::new();
    for &guess in &codes {
        codes
            .iter()
            .filter_map(|&secret| score(guess, secret))
            .for_each(|score| *counts.entry(score.to_string()).or_insert(0u64) += 1);
    }
    json!(counts)
}

#[test]
fn closed_forms_and_symmetry_agree_with_every_pair() {
    for size in ["1x2", "2x7", "3x3", "3x6", "4x4", "4x5", "5x5n", "5x3", "9x2"] {
        for suffix in ["", "p", "e", "n", "np", "ne"] {
            let Ok(board) = format!("{size}{suffix}").parse::<Board>() else { continue };
            let score = |guess, secret| {
                let dots = board.rule().score(guess, secret);
                Some(if board.rule() == Rule::Exact {
                    dots.green
                } else {
                    10 * dots.green + dots.orange
                })
            };
            assert_eq!(
                counted(&board.to_string())["counts"],
                pair_by_pair(board, score),
                "{board}"
            );
        }
    }
    let dice = "4x5".parse().unwrap();
    let sum = |roll: Code| roll.iter().map(|face| face.index() + 1).sum::<usize>();
    let matches = |one, other| 4 - Rule::Standard.score(one, other).red;
    assert_eq!(
        counted("4x5 --dice")["counts"],
        pair_by_pair(dice, |one, other| Some(matches(one, other)))
    );
    let with_sum = |one, other| (sum(one) == 11 && sum(other) == 11).then(|| matches(one, other));
    assert_eq!(counted("4x5 --dice-sum 11")["counts"], pair_by_pair(dice, with_sum));
    assert_eq!(counted("2x6 --sums")["counts"]["7"], 6);
}

#[test]
fn huge_counts_keep_every_digit() {
    for (board, pairs) in [
        ("8x10", 10u128.pow(16)),
        ("16x10", 10u128.pow(32)),
        ("16x10e", 10u128.pow(32)),
        ("10x10n", 3_628_800u128.pow(2)),
    ] {
        let line = counted(board);
        let counts = line["counts_text"]
            .as_object()
            .unwrap()
            .values()
            .map(|count| count.as_str().unwrap().parse::<u128>().unwrap());
        assert_eq!((counts.sum::<u128>(), &line["pairs_text"]), (pairs, &json!(pairs.to_string())));
    }
    assert_eq!(counted("8x10")["counts"].as_object().unwrap().len(), 8 * 11 / 2);
    assert_eq!(counted("16x10")["counts"]["1600"], 10u64.pow(16));
}

#[test]
fn the_map_has_its_origin_at_the_lower_left() {
    let path = format!("{}/map.png", env!("CARGO_TARGET_TMPDIR"));
    assert_eq!(run(&format!("map --board 3x3p --out {path}")).status, 0);
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
    let mut greys = [0; 27 * 27];
    reader.next_frame(&mut greys).unwrap();
    let at = |guess: usize, secret: usize| greys[(26 - secret) * 27 + guess];
    // AAB is 1 and CCA is 24. Under the paper's rule the one gets two oranges, and the other one.
    assert_eq!([at(0, 0), at(26, 0), at(1, 24), at(24, 1)], [255, 0, 17, 9]);
}

#[test]
fn static_sets_are_checked_found_and_called_minimal_only_with_proof() {
    let verdict =
        |arguments: &str| run(&format!("static --json --board {arguments}")).json().remove(0);
    assert_eq!(verdict("4x6 --check ABBA,BCED,CCAA,DEBD,EFEF,FFDC")["separates"], true);
    let five = verdict("4x6 --check ABBA,BCED,CCAA,DEBD,EFEF");
    let code = |text: &Value| text.as_str().unwrap().parse::<Code>().unwrap();
    let [one, other] = [0, 1].map(|index| code(&five["confused"][index]));
    let is_alike =
        |guess| Rule::Standard.score(code(guess), one) == Rule::Standard.score(code(guess), other);
    assert!(
        five["separates"] == false
            && one != other
            && five["guesses"].as_array().unwrap().iter().all(is_alike)
    );
    for (board, count, minimal) in [
        ("2x2", 2, true),
        ("2x3", 2, true),
        ("2x4", 3, true),
        ("2x5", 4, true),
        ("2x6", 4, true),
        ("2x7", 5, true),
        ("1x2", 1, true),
        ("4x6", 6, false),
    ] {
        let found = verdict(board);
        assert_eq!(
            (found["guesses"].as_array().unwrap().len(), &found["minimal"], &found["separates"]),
            (count, &json!(minimal), &json!(true))
        );
    }
}

#[test]
fn a_large_board_is_decided_or_called_undecided_and_its_clash_is_named() {
    let solved = |arguments: &str| run(&format!("solve --json {arguments}")).json().remove(0);
    let hard = include_str!("../golden/large-puzzle.txt").trim();
    assert_eq!(
        (&solved(hard)["solutions"], &solved(&format!("--seconds 0 {hard}"))["solutions"]),
        (&json!(1), &json!(null))
    );
    let clash = solved(
        "--why 8x10.ABCDEFGH-ggggrrrr.AAAABBBB-ggggrrrr.JJJJJJJJ-ggggrrrr.IIIIIIII-gggggrrr",
    );
    assert_eq!(
        (&clash["clashing"].as_array().unwrap().len(), &clash["smallest"]),
        (&2, &json!(true))
    );
}

#[test]
fn what_is_past_a_limit_is_refused_with_the_limit() {
    for (arguments, reason) in [
        ("distribution --board 8x10p", "1000000 codes"),
        ("distribution --board 5x6 --dice-sum 31", "5 to 30"),
        ("distribution --board 5x6n --dice-sum 20", "DICExFACES"),
        ("map --board 5x8 --out never.png", "10000 codes"),
        ("static --board 5x8", "5040 codes"),
        ("static --board 8x10 --check AAAAAAAA", "1000000 codes"),
        ("static --board 4x6 --check ABCD,ABC", "guess 2"),
    ] {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.stderr.contains(reason), "{}", ran.stderr);
    }
}
