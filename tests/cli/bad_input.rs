use std::io::Read;

use crate::run::{piped, run, spawn};

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let ran = piped("solve -", "2x3.AB-oo\n\n2x3.AD-gr\n1x2.A-r\n");
    assert_eq!((ran.status, ran.stdout.lines().count()), (2, 2));
    assert!(
        ran.stderr.contains("line 3") && ran.stderr.contains("“D” is not on"),
        "{}",
        ran.stderr
    );
}

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, cause) in [
        ("generate --board 7x3", "at most 6 places"),
        ("generate --board 3x11", "2 to 10 kinds"),
        ("generate --board 2x3 --seed many", "--seed"),
        ("solve 1x2.A-r 2x3.AB", "argument 2"),
        (&format!("solve 2x3{}", ".AB-oo".repeat(65)), "at most 64 clues"),
    ] {
        let ran = run(arguments);
        assert_eq!(ran.status, 2, "{arguments}");
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn binary_input_is_refused() {
    let endless = piped("solve -", vec![b'A'; 1 << 20]);
    assert_eq!((endless.status, endless.stderr.contains("line 1 is longer")), (2, true));
    let garbled = piped("solve -", b"2x3.\xff\x1b-gr\n");
    assert_eq!((garbled.status, garbled.stderr.contains('\x1b')), (2, false));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for format in ["", " --json"] {
        let mut child = spawn(&format!("generate --board 3x3 --count 1000000000{format}"));
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}
