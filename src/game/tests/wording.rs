use crate::engine::{Generator, Puzzle, Seed, typed};
use crate::game::wording::{self, whole_step};
use crate::text::Language;

fn told(language: Language, puzzle: &Puzzle) -> Vec<String> {
    puzzle.explain().iter().map(|step| whole_step(language, puzzle, step)).collect()
}

#[test]
fn a_proof_reads_as_a_child_would_say_it() {
    for (puzzle, expected) in [
        (
            "2x3.AB-rr",
            "Row 1 has only red dots. So there is no tulip and no sunflower. \
             No row shows it, but that leaves the bluebell in places 1 and 2.",
        ),
        (
            "2x5.EA-or.AC-or",
            "There is no tulip, which explains row 1’s red dot. So the answer has a lavender. \
             That fits only in place 2.",
        ),
        (
            "4x3.ACBB-ggrr.ABCA-ggrr",
            "Compared with row 1, row 2 has a second tulip instead of a second sunflower, and just as many reds.",
        ),
    ] {
        let told = told(Language::ENGLISH, &puzzle.parse().unwrap()).join(" ");
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn gender_case_and_number_agree() {
    let puzzle = "5x4.DAAAC-ggorr.BDCBA-ooorr.ABCAD-ggorr.CAABA-gooor".parse().unwrap();
    for (tag, forms) in [
        (
            "de",
            ["eine dritte Tulpe", "einen roten Punkt", "Der einzige grüne Punkt", "drei Tulpen"],
        ),
        (
            "fr",
            ["une troisième tulipe", "le tournesol dans les cases", "Le seul point", "3 tulipes"],
        ),
        ("ar", ["زهرة توليب ثالثة", "المكانين 1 و4", "النقطتان الخضراوان", "3 زهرات توليب"]),
    ] {
        let told = told(Language::from_tag(tag).unwrap(), &puzzle).join(" ");
        assert!(forms.iter().all(|form| told.contains(form)), "{told}");
    }
}

#[test]
fn counting_does_what_took_suppositions() {
    for puzzle in ["4x5.CBBE-gggr.BCCD-grrr", "3x3.CBC-goo.ACC-gor", "3x2.BAB-grr"] {
        assert!(!told(Language::ENGLISH, &puzzle.parse().unwrap()).concat().contains("Suppose"));
    }
}

#[test]
fn every_step_is_whole_sentences_in_every_language() {
    for board in ["2x5", "3x4", "5x5", "4x4p", "4x5e", "4x6n"] {
        let generator = Generator::new(board.parse().unwrap()).unwrap();
        for puzzle in (0..150).map(|index| generator.puzzle(Seed(1), index)) {
            let [english, dutch, spanish] =
                ["en", "nl", "es"].map(|tag| told(Language::from_tag(tag).unwrap(), &puzzle));
            assert!(english != dutch && dutch != spanish);
            for text in Language::all().flat_map(|language| told(language, &puzzle)) {
                let has_gap =
                    ["  ", " .", " ,", "{", " 0 ", " a a "].iter().any(|gap| text.contains(gap));
                assert!(text.ends_with('.') && !has_gap, "{puzzle}: {text}");
            }
        }
    }
}

#[test]
fn a_locks_proof_and_clues_speak_of_digits() {
    let (lock, language) = (
        typed::puzzle("3x10.318-g.379-o.863-oo.421-").unwrap().read,
        Language::ENGLISH.with_digits(true),
    );
    let proof = told(language, &lock).join(" ");
    assert!(proof.contains("no 1, no 2 and no 4") && !proof.contains("flower"), "{proof}");
    let clues =
        lock.clues().iter().map(|clue| wording::told(language, clue.feedback, lock.board().rule()));
    assert_eq!(
        Vec::from_iter(clues),
        [
            "One digit is right, and in the right place",
            "One digit is right, but in the wrong place",
            "2 digits are right, but in the wrong places",
            "Nothing is right"
        ]
    );
}
