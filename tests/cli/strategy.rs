use std::collections::BTreeMap;

use petalogic::engine::{Board, Code};
use serde_json::Value;

use crate::run::run;

const METHODS: [&str; 5] = ["simple", "knuth", "expected-size", "entropy", "most-parts"];

fn totals(board: &str, method: &str) -> (u64, u64) {
    let line = &run(&format!("strategy --json --board {board} --method {method}")).json()[0];
    let counts = line["histogram"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap());
    assert_eq!(counts.sum::<u64>(), board.parse::<Board>().unwrap().code_count());
    (line["total"].as_u64().unwrap(), line["worst"].as_u64().unwrap())
}

#[test]
fn the_published_totals_come_out() {
    let of = |board| METHODS.map(|method| totals(board, method));
    assert_eq!(of("4x6"), [(7471, 9), (5801, 5), (5696, 6), (5722, 6), (5668, 6)]);
    assert_eq!(of("4x8n"), [(8237, 7), (8042, 6), (7915, 7), (7892, 7), (7944, 7)]);
    assert_eq!(of("4x10n"), [(28024, 9), (27139, 7), (26551, 7), (26424, 8), (26751, 8)]);
    assert_eq!(totals("5x8", "most-parts --threads 1"), (181_834, 8));
    assert_eq!([totals("4x6", "optimal").0, totals("4x8n", "optimal").0], [5625, 7817]);
}

/// AABBC leaves at most 7,105 codes and AABCD 7,051, so the rule itself opens with the latter.
#[test]
fn knuths_published_total_on_5x8_is_that_of_a_fixed_opening() {
    assert_eq!(totals("5x8", "knuth --opening AABBC"), (183_775, 7));
    assert_eq!(totals("5x8", "knuth"), (183_966, 7));
}

fn parts(board: Board, guess: Code, secrets: &[Code]) -> Vec<Vec<Code>> {
    let mut parts: BTreeMap<String, Vec<Code>> = BTreeMap::new();
    for &secret in secrets {
        parts.entry(board.rule().score(guess, secret).to_string()).or_default().push(secret);
    }
    parts.into_values().collect()
}

fn plain_knuth(board: Board, secrets: &[Code]) -> u64 {
    let rank = |&guess: &Code| {
        (parts(board, guess, secrets).iter().map(Vec::len).max(), !secrets.contains(&guess))
    };
    let guess = board.codes().min_by_key(rank).unwrap();
    let rest = parts(board, guess, secrets).into_iter().filter(|part| *part != [guess]);
    secrets.len() as u64 + rest.map(|part| plain_knuth(board, &part)).sum::<u64>()
}

fn plain_optimal(board: Board, secrets: &[Code], known: &mut BTreeMap<Vec<Code>, u64>) -> u64 {
    if let Some(&cost) = known.get(secrets) {
        return cost;
    }
    let mut least = u64::MAX;
    for guess in board.codes() {
        let rest: Vec<_> =
            parts(board, guess, secrets).into_iter().filter(|part| *part != [guess]).collect();
        if rest.iter().all(|part| part.len() < secrets.len()) {
            least = least.min(
                secrets.len() as u64
                    + rest.iter().map(|part| plain_optimal(board, part, known)).sum::<u64>(),
            );
        }
    }
    known.insert(secrets.to_vec(), least);
    least
}

#[test]
fn symmetry_and_bounds_change_no_total() {
    for name in [
        "1x5", "2x5", "3x3", "3x4", "3x4p", "3x3e", "3x5n", "4x4ne", "4x3p", "5x2", "4x4", "4x5ne",
        "5x3p", "6x2e",
    ] {
        let board: Board = name.parse().unwrap();
        let secrets: Vec<_> = board.codes().collect();
        assert_eq!(totals(name, "knuth").0, plain_knuth(board, &secrets), "{name}");
        assert!(totals(name, "colours-first").1 <= 12);
        if secrets.len() <= 81 && name != "6x2e" {
            assert_eq!(
                totals(name, "optimal").0,
                plain_optimal(board, &secrets, &mut BTreeMap::new()),
                "{name}"
            );
        }
    }
}

/// Guesses over all secrets: until the code is found, and until its set of flowers is known.
fn walk(board: Board, node: &Value, secrets: &[Code]) -> [u64; 2] {
    let guess = node["guess"].as_str().unwrap().parse().unwrap();
    let is_known = secrets.iter().all(|&secret| board.rule().score(secrets[0], secret).red == 0);
    let mut sums = [secrets.len() as u64, if is_known { 0 } else { secrets.len() as u64 }];
    for part in parts(board, guess, secrets).into_iter().filter(|part| *part != [guess]) {
        let below =
            walk(board, &node["next"][board.rule().score(guess, part[0]).to_string()], &part);
        sums = [sums[0] + below[0], sums[1] + below[1]];
    }
    sums
}

#[test]
fn the_written_tree_has_the_total_and_colours_first_knows_the_set_soonest() {
    let path = format!("{}/tree.json", env!("CARGO_TARGET_TMPDIR"));
    let board = "4x8n".parse::<Board>().unwrap();
    let [ours, other] = ["colours-first", "entropy"].map(|method| {
        let (total, _) = totals("4x8n", &format!("{method} --tree {path}"));
        let tree = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let [found, set_known] = walk(board, &tree, &board.codes().collect::<Vec<_>>());
        assert_eq!(found, total);
        set_known
    });
    assert!(ours < other, "{ours} {other}");
}

#[test]
fn what_is_too_large_or_impossible_is_refused_with_the_reason() {
    let refusals = [
        ("4x10n --method optimal", "1680 codes"),
        ("16x10 --method knuth", "6 places"),
        ("5x4n --method knuth", "as many kinds"),
        ("4x6 --method knuth --opening AAAJ", "flower J"),
    ];
    for (arguments, reason) in refusals {
        let ran = run(&format!("strategy --board {arguments}"));
        assert!(ran.status == 2 && ran.stderr.contains(reason), "{}", ran.stderr);
    }
}
