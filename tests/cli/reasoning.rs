use serde_json::json;

use crate::run::{piped, run};

#[test]
fn explain_gives_steps_with_their_clues_and_what_is_left() {
    let steps = &run("explain --json 2x3.AB-gr.AC-gr").json()[0]["steps"];
    assert_eq!(
        (&steps[0]["technique"], &steps[0]["clues"]),
        (&json!("compare-places"), &json!([1, 2]))
    );
    assert_eq!((&steps[0]["left"], &steps[1]["left"]), (&json!(["ABC", "A"]), &json!(["A", "A"])));
    assert_eq!(
        (&steps[0]["counts"], &steps[1]["reads"]),
        (&json!([[1, 2], [0, 1], [0, 1]]), &json!([1]))
    );
    assert!(run("explain --lang nl 2x3.AB-oo").stdout.contains("alleen oranje stippen"));
}

/// The share of proofs that suppose, in percent, and their median number of words.
fn measure(name: &str, puzzles: String) -> (f64, usize) {
    let proofs = piped("explain --json -", puzzles).json();
    let steps = || proofs.iter().map(|proof| proof["steps"].as_array().unwrap());
    let supposing = steps().filter(|steps| steps.iter().any(|step| step["technique"] == "suppose"));
    let count =
        |step: &serde_json::Value| step["text"].as_str().unwrap().split_whitespace().count();
    let mut words: Vec<usize> = steps().map(|steps| steps.iter().map(count).sum()).collect();
    words.sort();
    let found = (100.0 * supposing.count() as f64 / proofs.len() as f64, words[words.len() / 2]);
    println!("{name}: {:.0}% suppose, a median of {} words", found.0, found.1);
    found
}

#[test]
fn proofs_are_short_and_seldom_suppose() {
    for (levels, most_supposing, most_words) in
        [(1..=10, 0.0, 50), (11..=20, 10.0, 90), (21..=30, 35.0, 220)]
    {
        let lines = include_str!("../golden/levels-v1.tsv")
            .lines()
            .filter_map(|line| line.split_once('\t'));
        let sample = lines.filter(|(level, _)| levels.contains(&level.parse().unwrap()));
        let (supposing, words) = measure(
            &format!("levels {levels:?}"),
            sample.map(|(_, puzzle)| format!("{puzzle}\n")).collect(),
        );
        assert!(supposing <= most_supposing && words <= most_words);
    }
    for board in ["3x10n", "3x10"] {
        let puzzles = run(&format!("generate --board {board} --count 300 --seed 1")).stdout;
        assert!(measure(board, puzzles).0 <= 20.0);
    }
}

#[test]
fn generate_by_level_and_rate_agree() {
    let puzzles = run("generate --level 21 --count 5 --seed 3").stdout;
    let rated = piped("rate --json -", puzzles).json();
    assert_eq!(rated.len(), 5);
    for line in rated {
        assert!(line["level"] == 21 && (2.0..2.4).contains(&line["difficulty"].as_f64().unwrap()));
        assert!(line["features"]["rounds"].is_number());
    }
}

#[test]
fn tableau_measures_and_draws() {
    let nodes = |order| {
        run(&format!("tableau --json --order {order} 2x4.AB-or.CA-or.DD-rr")).json()[0]["nodes"]
            .as_u64()
    };
    assert!(nodes("best") <= nodes("given"));
    let drawn = |format| run(&format!("tableau --format {format} 2x3.AB-gr.AC-gr")).stdout;
    assert_eq!(drawn("text").matches('×').count(), 3);
    assert_eq!(drawn("dot").matches("->").count(), 6);
    let svg = drawn("svg");
    assert!(
        svg.starts_with("<svg")
            && svg.contains("<symbol id=\"flower-A\"")
            && svg.contains("href=\"#flower-C\"")
    );
}

#[test]
fn a_puzzle_without_one_answer_is_refused_with_the_reason() {
    for command in ["explain", "tableau", "rate"] {
        for (puzzle, reason) in [("2x3.AB-go", "no answer"), ("2x3.AB-gr", "several answers")] {
            let ran = run(&format!("{command} {puzzle}"));
            assert!(ran.status == 2 && ran.stderr.contains(reason), "{}", ran.stderr);
        }
    }
    assert!(run("tableau 6x2.AAAAAA-rrrrrr").stderr.contains("at most 5 places"));
    assert!(run("generate --level 31").stderr.contains("from 1 to 30"));
}
