use serde_json::Value;

use crate::run::{piped, run};
use crate::simulated_log::simulate;

fn column(lines: &[Value], key: &str) -> Vec<f64> {
    lines.iter().filter_map(|line| line[key].as_f64()).collect()
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.iter().map(|value| value - mean).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[test]
fn a_simulated_class_gives_back_its_abilities_and_difficulties() {
    let log = simulate(200, 30, 30);
    let lines = piped("calibrate --json -", &log.csv).json();
    let fitted = centred(&column(&lines, "ability"));
    let truth = centred(&log.abilities);
    let correlation = dot(&fitted, &truth) / (dot(&fitted, &fitted) * dot(&truth, &truth)).sqrt();

    let error_of = |key| {
        let error = |(puzzle, truth): &(_, f64)| {
            lines.iter().find(|line| line["puzzle"] == ToString::to_string(puzzle)).unwrap()[key]
                .as_f64()
                .unwrap()
                - truth
        };
        let errors: Vec<_> = log.puzzles.iter().map(error).collect();
        (dot(&errors, &errors) / 30.0).sqrt()
    };
    println!(
        "correlation {correlation:.3}; error from {:.2} to {:.2}",
        error_of("predicted"),
        error_of("difficulty")
    );
    assert!(
        fitted.len() == 200
            && correlation >= 0.93
            && error_of("difficulty") <= 0.35
            && error_of("predicted") > 0.8
    );

    let errors = column(&lines[..200], "standard_error");
    let covered = (0..200)
        .filter(|&pupil| (fitted[pupil] - truth[pupil]).abs() < 1.96 * errors[pupil])
        .count();
    assert!((180..200).contains(&covered), "{covered}");
}

#[test]
fn relabelled_puzzles_are_pooled_and_perfect_pupils_stay_finite() {
    let log = "pupil,puzzle,answer,time_ms,limit_ms\nA,2x3.AB-oo,BA,0,40000\nB,2x3.CA-oo,AC,9,\nB,2X3.ca-oo,,9,\nB,2x3.AB-rr,AA,9,\n";
    let lines = piped("calibrate --json -", log).json();
    assert_eq!(column(&lines, "answers"), [1.0, 3.0, 3.0, 3.0, 1.0]);
    assert_eq!(
        (&lines[2]["difficulty"], &lines[3]["puzzle"]),
        (&lines[3]["difficulty"], &"2x3.CA-oo".into())
    );
    assert!(column(&lines, "ability")[0] < 6.0);
}

#[test]
fn refitted_weights_find_what_made_puzzles_hard() {
    // Nobody solves a puzzle of five kinds, and everybody the others.
    let mut log = String::from("pupil,puzzle,answer,time_ms,limit_ms\n");
    for board in ["2x3", "2x5", "3x3", "3x5"] {
        for line in run(&format!("generate --board {board} --count 10 --seed 1 --json")).json() {
            let [puzzle, answer] = ["puzzle", "answer"].map(|key| line[key].as_str().unwrap());
            let answer = if board.ends_with('5') { "" } else { answer };
            log.extend((0..20).map(|pupil| format!("p{pupil},{puzzle},{answer},9000,\n")));
        }
    }
    let path = format!("{}/weights.csv", env!("CARGO_TARGET_TMPDIR"));
    let lines = piped(&format!("calibrate --json --explained --weights {path} -"), &log).json();
    assert!(column(&lines, "size")[0] > 0.8);
    let weights = std::fs::read_to_string(path).unwrap();
    let kinds = weights.lines().find_map(|line| line.strip_prefix("kinds,")).unwrap();
    assert!(kinds.parse::<i32>().unwrap() > 1000, "{weights}");

    let lines = piped("calibrate --json --explained -", simulate(200, 120, 120).csv).json();
    assert!(column(&lines, "features")[0] > column(&lines, "size")[0] + 0.1);
}

#[test]
fn a_time_out_and_a_skip_count_as_not_solved() {
    let ability = |row: &str| {
        let log = format!(
            "pupil,puzzle,answer,time_ms,limit_ms\nA,1x2.A-r,B,9000,40000\nB,1x2.A-r,{row}\n"
        );
        column(&piped("calibrate --json -", log).json(), "ability")[1]
    };
    assert_eq!([",40000,40000", ",500,40000"].map(ability), [ability("A,500,"); 2]);
}

#[test]
fn chances_come_true_also_where_people_are_quick_when_right_and_slow_when_wrong() {
    let log = simulate(400, 30, 30);
    let by_habit = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        let Some((puzzle, _)) = log.puzzles.iter().find(|it| it.0.to_string() == cells[1]) else {
            return format!("{row}\n");
        };
        let time_ms = if puzzle.answer().to_string() == cells[2] { 15_000 } else { 60_000 };
        format!("{},{time_ms},80000\n", cells[..3].join(","))
    };
    for (csv, uses_speed) in
        [(log.csv.clone(), true), (log.csv.lines().map(by_habit).collect(), false)]
    {
        assert_eq!(piped("calibrate -", &csv).stderr.contains("Speed was left out"), !uses_speed);
        let bands = piped("calibrate --check --json -", csv).json();
        let seventy =
            bands.iter().find(|it| it["predictor"] == "calibrate" && it["percent"] == 70).unwrap();
        let share = seventy["right"].as_f64().unwrap() / seventy["held_out"].as_f64().unwrap();
        assert!((0.66..=0.74).contains(&share), "{share}");
    }
}
