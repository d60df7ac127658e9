use serde_json::json;

use crate::run::{piped, run, spawn};

const CLEAN: &str = "pupil,puzzle,answer,time_ms,limit_ms\n\
    Zoë,2x3.AB-oo,BA,1500,40000\nZoë,1x2.A-r,A,12345,\n'=1+1,1x2.A-r,,40000,40000\n'=1+1,1x2.A-r,,700,40000\n";
const FOUR_ROWS: &str = "note: Rows read: 4. Copies among them, left out: 0.\n";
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
        ("12345", "1.2E+04", "row 3: time_ms is “1.2E+04”"),
        ("1500,40000", "1,500,40000", "row 2: it has 6 cells"),
        ("1500,40000", "1500,40", "row 2: time_ms is 1500, far past the limit"),
        ("Zoë,1x2.A-r,A", "\r\nZoë,1x2.A-r,C", "row 4: the answer cannot be used: “C” is not"),
        ("AB-oo", "AB-gr", "row 2: the puzzle cannot be used: it has several answers"),
        ("700,40000\n", "700", "row 5: it has only 4 of the header’s 5 cells"),
        ("1500,40000", "1500,\"40000", "row 2: a quotation mark is not closed"),
        ("limit_ms", "limit_ms,\"note", "row 1: a quotation mark is not closed"),
        ("pupil,", "Bo,1x2.A-r,B,900,\npupil,", "row 1: this answer stands above the header"),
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
    assert_eq!((ran.stdout, &*ran.stderr), (piped("report --json -", CLEAN).stdout, FOUR_ROWS));
    let ran = piped("report --json -", CLEAN.replacen("Zoë", "ZOË.", 1));
    assert!(ran.json().len() == 3 && ran.stderr.contains("two pupils"), "{}", ran.stderr);
}

const HEADER: &str = "pupil,puzzle,answer,time_ms,limit_ms";

#[test]
fn what_r_and_pandas_write_reads_the_same() {
    let rows = "A,2x3.AB-oo,BA,1500,100000\nB,1x2.A-r,,12345,\n";
    let clean = piped("calibrate --json -", format!("{HEADER}\n{rows}"));
    for log in [
        "\"\",pupil,puzzle,answer,time_ms,limit_ms,id\n\"1\",A,2x3.AB-oo,BA,1500,1e+05,NA\n\"2\",B,1x2.A-r,NA,12345,NA,NA\n",
        "pupil puzzle answer time_ms limit_ms\n\"1\" A 2x3.AB-oo BA 1500 1e+05\n\"2\" B 1x2.A-r NA 12345 Inf\n",
        ",pupil,puzzle,answer,time_ms,limit_ms\n0,A,2x3.AB-oo,BA,1500.0,100000.0\n1,B,1x2.A-r,nan,12345.0,<NA>\n",
        "pupil;puzzle;answer;time_ms;limit_ms;note\nA;2x3.AB-oo;BA;1499,875;1e+05;\"two\nlines\"\nB;1x2.A-r;;12345;\n",
    ] {
        let ran = piped("calibrate --json -", log);
        assert_eq!((&ran.stdout, &ran.stderr), (&clean.stdout, &clean.stderr), "{log}");
    }
}

#[test]
fn times_are_never_rescaled_unsaid() {
    for (times, status, said) in [
        (["12.5,40000", "31.2,40000"], 2, "such as 12.5, which look like seconds"),
        (["12.345,40.000", "0.845,40.000"], 2, "look like seconds"),
        (
            ["12.345,40.000", "1.845,40.000"],
            0,
            "such as 12.345, the mark was read as one of thousands",
        ),
        (["12,40", "31,40"], 0, "may be seconds"),
    ] {
        let rows = times.map(|times| format!("Bo,1x2.A-r,B,{times}\n")).concat();
        let ran = piped("report -", format!("{HEADER}\n{rows}"));
        assert!(ran.status == status && ran.stderr.contains(said), "{}", ran.stderr);
    }
    let fractions = format!("{HEADER}\nBo,1x2.A-r,B,845.123,\nBo,1x2.A-r,B,1000.456,\n");
    assert_eq!(piped("report --json -", fractions).json()[0]["time_ms"], 1845);
}

#[test]
fn only_rows_that_are_the_same_are_copies_and_they_are_counted() {
    let rows =
        "Bo,1x2.A-r,B,900,,17\nBo,1x2.A-r,A,900,,17\nBo,1x2.A-r,B,950,,17\nBo,1x2.A-r,B,900,,17\n";
    let ran = piped("report --json -", format!("{HEADER},id\n{rows}"));
    assert_eq!(ran.json()[0]["answers"], 3);
    assert_eq!(ran.stderr, FOUR_ROWS.replace("out: 0", "out: 1"));
}

#[test]
fn an_anonymous_export_is_not_counted_again_beside_its_source_or_itself() {
    let direct = run(&format!("report --json {BACKUP}"));
    let anonymous = run(&format!("export --anonymous {BACKUP}")).stdout;
    let twice = format!("{anonymous}{}", anonymous.trim_start_matches('\u{feff}'));
    assert_eq!(piped(&format!("report --json {BACKUP} -"), twice).stdout, direct.stdout);
}

#[test]
fn the_outcome_tells_a_time_out_from_a_skip_and_one_that_is_not_so_is_named() {
    let rows = "Bo,1x2.A-r,,39990,40000,timeout\nBo,1x2.A-r,,40000,40000,Skipped\nBo,1x2.A-r,A,900,,right\n";
    let ran = piped("report --json -", format!("{HEADER},outcome\n{rows}"));
    assert_eq!(["timeouts", "skipped", "wrong"].map(|key| ran.json()[0][key].clone()), [1, 1, 1]);
    assert!(ran.stderr.contains("outcome says otherwise (rows: 1)"), "{}", ran.stderr);
}

#[test]
fn two_pictures_are_not_similar_names() {
    let log = CLEAN.replacen("Zoë", "🐱", 1).replacen("Zoë", "🐶", 1);
    assert_eq!(piped("report -", log).stderr, FOUR_ROWS);
}

#[test]
fn rows_that_differ_only_in_a_column_that_is_not_read_are_no_copies() {
    let rows = ["Monday", "Friday", "Friday"].map(|day| format!("17,{day},Bo,1x2.A-r,,900,900\n"));
    let log = format!("id,day,pupil,puzzle,answer,time_ms,limit_ms\n{}", rows.concat());
    assert_eq!(piped("report --json -", log).json()[0]["timeouts"], 2);
}

#[test]
fn a_few_times_in_seconds_among_milliseconds_are_pointed_out() {
    let ran = piped("report -", CLEAN.replace("12345", "12.5"));
    assert!(ran.status == 0 && ran.stderr.contains("may be seconds"), "{}", ran.stderr);
}
