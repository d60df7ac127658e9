use petalogic::engine::{Problem, Puzzle};
use proptest::prelude::*;

use crate::strategies::{problem, seeded};

#[test]
fn reading_forgives_and_writing_is_canonical() {
    for text in [" 2 × 3 . ab - RG . a c-gr ", "2X3.AB–rg.AC-GR", "\u{feff}2x3.AB-gr.AC-gr\r"] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), "2x3.AB-gr.AC-gr");
    }
    assert_eq!("5X9NE".parse::<Problem>().unwrap().to_string(), "5x9ne");
}

#[test]
fn every_refusal_names_its_cause() {
    let too_many = format!("2x3{}", ".AB-oo".repeat(65));
    for (text, cause) in [
        ("", "PLACESxKINDS"),
        ("2x3q", "PLACESxKINDS"),
        ("0x3", "1 to 16 places"),
        ("99999999999999999999999x3", "1 to 16 places"),
        ("2x11", "2 to 10 kinds"),
        ("4x3n", "at least as many kinds as places"),
        ("2x3.AB", "clue 1: a clue is written"),
        ("2x3.AB-oo.", "clue 2: a clue is written"),
        ("2x3.AZ-gr", "'Z' is not a flower"),
        ("2x3.AB-oo.AD-gr", "clue 2: flower D is not on this board, which has A to C"),
        ("2x3.ABC-grr", "one flower for each place: 2, not 3"),
        ("2x3.AB-g", "one dot for each flower: 2, not 1"),
        ("2x3.AB-gx", "'x' is not a dot"),
        ("2x3n.AA-gr", "flower A is repeated"),
        ("2x3e.AB-oo", "no orange"),
        ("2x3.AB-go", "no answer"),
        ("2x3.AB-gr", "several answers, such as AA and AC"),
        ("7x2.AAAAAAA-rrrrrrr", "at most 6 places, not 7"),
        (&too_many, "at most 64 clues, not 65"),
    ] {
        let message = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!(format!("2x3{}", ".AB-oo".repeat(64)).parse::<Puzzle>().is_ok());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_written_reads_back(problem in problem()) {
        prop_assert_eq!(problem.to_string().parse(), Ok(problem));
    }

    #[test]
    fn damaged_text_is_refused_or_reads_back(problem in problem(), at: prop::sample::Index, c: char) {
        let mut text = problem.to_string();
        text.insert(at.index(text.len()), c);
        match text.parse::<Problem>() {
            Ok(read) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
