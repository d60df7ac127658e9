use super::*;
use crate::engine::{Level, Seed};

const RIDDLE: &str = "3x10.CAH-grr.CGI-orr.HFC-oor.DBA-rrr";

fn read(text: &str) -> String {
    problem(text).unwrap_or_else(|slip| panic!("{text}: {slip:?}")).read.to_string()
}

fn slip_in(text: &str) -> ClueSlip {
    match problem(text).unwrap_err().slip {
        Slip::Clue(_, _, slip) => slip,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn one_riddle_reads_the_same_however_it_is_written() {
    for text in [
        "3x10.318-grr.379-orr.863-oor.421-rrr",
        "3x10.318-g.379-o.863-oo.421-",
        "3x10.318-1A0B.379-0a1b.863-0A2B.421-0A0B.",
        "3x10.318-1,0.379-0,1.863-0,2.421-0,0",
        "3x10.318-B.379-W.863-WW.421-0",
        "3x10.318-1B0C.379-0B1C.863-2W.421-0,0,3",
        "3x10 318-1,0 379-0,1 863-0,2 421-0,0",
        "3x10\r\n318 1A0B\r\n379 0A1B\r\n\r\n863 0A2B\r\n421 0A0B\r\n",
        "318: (1, 0)\n379: (0, 1)\n863: (0, 2)\n421: (0, 0)",
        "1. 3 1 8 -> 1A\n2. 3 7 9 -> W\n3) 8 6 3 WW\n4) 4 2 1 – ",
        "- 318 → 1/0\n- 379 = 0 1\n• 863\t0\t2\n421 0-0",
        "318,1,0\n379;0;1\n\"863\",\"0\",\"2\"\n421,0A0B",
        "3 1 8 1 0\n3\t7\t9\t0\t1\n8-6-3 0,2\n4 2 1 0",
        "3 1 8 1A 0B\n3-7-9-0A1B\n8 6 3 - 0 2\n4 2 1 0A 0B",
        "318 1A0B, 379 0A1B, 863 0A2B; 421 0A0B",
    ] {
        assert_eq!(read(text), RIDDLE);
        assert!(problem(text).unwrap().in_digits, "{text}");
    }
    assert_eq!(puzzle(RIDDLE).unwrap().read.answer().digits(), "698");
}

#[test]
fn any_puzzle_comes_back_from_each_form() {
    for (index, level) in (0..).zip(Level::all()) {
        let wanted = level.puzzle(Seed(4), index);
        let forms: [fn(usize, usize) -> String; 4] = [
            |green, orange| format!("{green}A{orange}B"),
            |green, orange| format!("{green},{orange}"),
            |green, orange| "B".repeat(green) + &"W".repeat(orange),
            |green, orange| "o".repeat(orange) + &"g".repeat(green),
        ];
        for (form, between) in forms.iter().flat_map(|form| [(form, "."), (form, "\n")]) {
            let mut text = wanted.board().to_string();
            for clue in wanted.clues() {
                let dots = form(clue.feedback.green.into(), clue.feedback.orange.into());
                text += &format!("{between}{}-{dots}", clue.guess.digits());
            }
            let listed = Gatherer::all(&format!("{text},{text}\n{text}"));
            assert_eq!(
                Vec::from_iter(listed.iter().map(|it| read(&it.1))),
                vec![wanted.to_string(); 3]
            );
        }
    }
}

#[test]
fn a_form_with_two_meanings_gives_both() {
    for (text, both) in [
        ("4x6.ABCD-RR", "rrrr ggrr"),
        ("3x6.ABC-RWW", "oor goo"),
        ("4x6.ABCD-2B", "ggrr oorr"),
        ("4x6.ABCE-1A0B.ABCD-B", "grrr orrr"),
        ("4x6.ABCD-1", "grrr orrr"),
    ] {
        let ClueSlip::TwoMeanings(one, other) = slip_in(text) else { panic!("{text}") };
        assert_eq!(format!("{one} {other}"), both);
    }
    assert_eq!(read("4x6.ABCD-RW"), "4x6.ABCD-gorr");
    assert_eq!(read("4x6e.ABCD-2.ABCE-1B"), "4x6e.ABCD-ggrr.ABCE-grrr");
}

#[test]
fn what_is_no_clue_is_refused() {
    assert_eq!(slip_in("3x10.I23-g"), ClueSlip::LettersAndDigits);
    assert_eq!(slip_in("3x10.123-2,2"), ClueSlip::TooManyHits { found: 4, places: 3 });
    for last in ["780", "780 x"] {
        assert_eq!(slip_in(&Gatherer::all(&format!("682 B\n{last}"))[0].1), ClueSlip::NoFeedback);
    }
    for feedback in ["AB", "gw", "A1B2", "10", "1,0,0,0", "one right", "999999999999999999999999"] {
        assert_eq!(slip_in(&format!("3x10.123-{feedback}")), ClueSlip::NoFeedback, "{feedback}");
    }
}

#[test]
fn a_board_is_assumed_only_where_the_clues_settle_it() {
    assert_eq!(read("AB gr, AC gr"), "2x3.AB-gr.AC-gr");
    assert_eq!(read("AB-rr"), "2x3.AB-rr");
    assert!(read("123 0A2B\n231 0A2B\n456 0A1B\n345 0A0B\n160 0A2B").starts_with("3x10"));
    let assumed = ["AB-oo", "2x3.12-oo"].map(|text| problem(text).unwrap().assumed);
    assert_eq!(assumed, [Some(Board::sized(2, 2)), None]);
    let Slip::WhichBoard(one, other) = problem("682 1A0B").unwrap_err().slip else { panic!() };
    assert_eq!(format!("{one} {other}"), "3x10 3x10n");
}

#[test]
fn a_list_has_whole_puzzles_and_blocks_of_clues() {
    let list = "2x3.AB-oo;1x2.A-r\n2x3\n\nAB gr\n# AC rr\nAC gr\n\n12 0,2\n2x4\n3x3";
    let listed =
        Gatherer::all(list).into_iter().map(|(line, text)| format!("{line} {}", read(&text)));
    assert_eq!(
        Vec::from_iter(listed),
        ["1 2x3.AB-oo", "1 1x2.A-r", "2 2x3.AB-gr.AC-gr", "8 2x10.AB-oo", "9 2x4", "10 3x3"]
    );
}
