use super::hints::ready;
use crate::engine::Puzzle;
use crate::game::misreading::Misread;
use crate::game::wording;
use crate::text::Language;

#[test]
fn a_wrong_answer_is_named_by_the_misreading_that_would_make_it_right() {
    for (puzzle, given, expected) in [
        ("2x3.AB-oo", "AB", Some(("orange-as-green", 0))),
        ("3x3.CBC-grr.BBC-orr", "ABA", Some(("orange-as-green", 1))),
        ("3x3.ABA-gor.AAB-gor", "ACC", Some(("counted-twice", 0))),
        ("2x3.BA-gr.CA-gr", "BC", Some(("lined-up", 0))),
        ("2x3.BB-rr.BC-gr.CA-gr", "BB", None),
        ("2x3.CC-gr.CA-gr", "AA", Some(("red-as-nowhere", 0))),
        ("2x3.AB-gr.AC-gr", "CB", Some(("row-ignored", 1))),
        ("3x3.AAB-gor.BCC-gor", "ACC", None),
        ("2x3.AB-gr.AC-gr", "AA", None),
    ] {
        let found = Misread::of(&puzzle.parse::<Puzzle>().unwrap(), given.parse().unwrap());
        assert_eq!(found.map(|it| (it.how.name(), it.row)), expected, "{puzzle} {given}");
    }
}

#[test]
fn the_result_shows_that_one_thing_on_its_row() {
    let mut table = ready("puzzle=2x3.AB-oo");
    let said = wording::announcement(Language::ENGLISH, &table.answer("AB").game).unwrap();
    assert!(said.contains("Orange is not green. In row 1,") && !said.contains("does not fit"));
    assert_eq!(table.turn().spotlight().rows[0].ties.len(), 2);
}
