use serde_json::json;

use crate::run::{piped, run, spawn};

const CLEAN: &str = "pupil,puzzle,answer,time_ms,limit_ms\n\
    Zoë,2x3.AB-oo,BA,1500,40000\nZoë,1x2.A-r,A,12345,\n'=1+1,1x2.A-r,,40000,40000\n'=1+1,1x2.A-r,,700,40000\n";
const BACKUP: &str = "tests/golden/save-v1/backup.txt";

#[test]
fn report_totals_each_pupil() {
    assert_eq!(
        piped("report --json -", CLEAN).json(),
        [
            json!({"pupil": "Zoë", "answers": 2, "right": 1, "wrong": 1, "timeouts": 0, "skipped": 0, "time_ms": 13845}),
            json!({"pupil": "=1+1", "answers": 2, "right": 0, "wrong": 0, "timeouts": 1, "skipped": 1, "time_ms": 40700}),
        ]
    );
}

#[test]
fn a_log_that_went_through_excel_reads_the_same() {
    let european = format!(
        "sep=;\r\nClass 3;;\r\n\r\n{}",
        CLEAN.replace(',', ";").replace('\n', "\r\n;;;;\r\n").replace("40000", "40.000")
    );
    let windows_1252: Vec<u8> = european.chars().map(|c| c as u8).collect();
    let utf16: Vec<u8> = format!("\u{feff}{}", CLEAN.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let reordered: String =
        CLEAN.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\r").collect();
    let reordered = reordered.replace("time_ms", "Time (ms)").replace("12345", "\"12,345\"");
    for variant in [&windows_1252[..], &utf16, reordered.as_bytes()] {
        assert_eq!(
            piped("report --json -", variant).stdout,
            piped("report --json -", CLEAN).stdout
        );
    }
}

#[test]
fn a_faulty_log_is_refused_with_the_row_and_the_cause() {
    for (from, to, cause) in [
        ("12345", "1.2E+04", "row 3: time_ms is \"1.2E+04\""),
        ("1500,40000", "1,500,40000", "row 2: it has 6 cells"),
        ("1500,40000", "1500,40", "row 2: time_ms is 1500, far past the limit"),
        ("Zoë,1x2.A-r,A", "\r\nZoë,1x2.A-r,C", "row 4: the answer cannot be used: flower C"),
        ("AB-oo", "AB-gr", "row 2: the puzzle cannot be used: it has several answers"),
        ("limit_ms", "limit", "the header lacks limit_ms"),
        ("limit_ms", "limit_ms,Pupil", "two columns called pupil"),
    ] {
        let ran = piped("report -", CLEAN.replace(from, to));
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
    assert!(run("calibrate nowhere.csv").stderr.contains("nowhere.csv"));
}

#[test]
fn a_progress_file_and_its_exports_merge_without_doubles() {
    let direct = run(&format!("report --json {BACKUP}"));
    assert_eq!(
        (&direct.json()[0]["pupil"], &direct.json()[0]["wrong"]),
        (&json!("Zoë"), &json!(1))
    );
    for format in ["", " --excel"] {
        let exported =
            spawn(&format!("export {BACKUP} {BACKUP}{format}")).wait_with_output().unwrap().stdout;
        assert_eq!(piped(&format!("report --json - {BACKUP}"), exported).stdout, direct.stdout);
    }
}

#[test]
fn an_anonymous_export_has_no_name_date_or_id() {
    let row = &run(&format!("export --json --anonymous {BACKUP}")).json()[0];
    assert_eq!(
        [&row["date_s"], &row["id"], &row["coins"]],
        [&json!(null), &json!(""), &json!(-19)]
    );
    let alias = row["pupil"].as_str().unwrap().strip_prefix("pupil ").unwrap();
    assert!(alias.len() == 12 && alias.chars().all(|digit| digit.is_ascii_hexdigit()));
}

#[test]
fn one_name_in_two_encodings_is_one_pupil_and_a_near_miss_is_pointed_out() {
    let ran = piped("report --json -", CLEAN.replacen("Zoë", "Zoe\u{308}", 1));
    assert_eq!((ran.stdout, ran.stderr), (piped("report --json -", CLEAN).stdout, String::new()));
    let ran = piped("report --json -", CLEAN.replacen("Zoë", "ZOË.", 1));
    assert!(ran.json().len() == 3 && ran.stderr.contains("two pupils"), "{}", ran.stderr);
}
