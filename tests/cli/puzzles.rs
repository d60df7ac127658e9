use serde_json::json;

use crate::run::{piped, run};

#[test]
fn what_generate_makes_solve_answers() {
    let plain = run("generate --board 4x5 --count 20 --seed 9");
    let generated = run("generate --board 4x5 --count 20 --seed 9 --json").json();
    let solved = piped("solve --json -", &plain.stdout).json();
    assert_eq!((generated.len(), solved.len()), (20, 20));
    for (generated, solved) in generated.iter().zip(&solved) {
        assert_eq!(generated["puzzle"], solved["puzzle"]);
        assert_eq!(generated["answer"], solved["answer"]);
    }
}

#[test]
fn without_a_seed_each_run_differs() {
    assert_ne!(
        run("generate --board 5x5 --count 3").stdout,
        run("generate --board 5x5 --count 3").stdout
    );
}

#[test]
fn no_answer_and_several_are_results() {
    let ran = run("solve --json 2x3.AB-go 2x3.ab-rg 16x10");
    assert_eq!(ran.status, 0);
    assert_eq!(
        ran.json(),
        [
            json!({"puzzle": "2x3.AB-go", "solutions": 0, "complete": true, "answer": null}),
            json!({"puzzle": "2x3.AB-gr", "solutions": 4, "complete": true, "answer": null}),
            json!({"puzzle": "16x10", "solutions": 2, "complete": false, "answer": null}),
        ]
    );
    assert_eq!(
        run("solve 2x3.AB-oo 2x3.AB-gr").stdout,
        "2x3.AB-oo  one answer: BA\n2x3.AB-gr  4 answers\n"
    );
}

#[test]
fn files_from_windows_read_the_same() {
    let text = "\u{feff}2×3.AB-oo\r\n\r\n1x2.A-r\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16, text.replace('\n', "").as_bytes()] {
        let ran = piped("solve -", input);
        assert_eq!(ran.stdout, "2x3.AB-oo  one answer: BA\n1x2.A-r  one answer: B\n");
    }
}

#[test]
fn a_riddle_is_solved_as_it_was_pasted_and_what_was_assumed_is_said() {
    let ran = crate::run::piped(
        "solve --json -",
        "682 1A0B\n614 0A1B\n206 0A2B\n738 0A0B\n780 0A1B\n\n1x2.A-r\n",
    );
    let lines = ran.json();
    assert_eq!(
        [&lines[0]["answer"], &lines[0]["digits"], &lines[1]["answer"]],
        ["JDB", "042", "B"]
    );
    assert!(ran.stderr.contains("line 1: the board is taken to be 3x10"), "{}", ran.stderr);
    let proof = run("explain 3x10.318-B.379-W.863-WW.421-").stdout;
    assert!(proof.contains("no 4") && proof.ends_with("in digits 698\n"), "{proof}");
}
