use crate::engine::{Generator, Puzzle, Seed};
use crate::game::wording::whole_step;
use crate::text::Language;

fn told(language: Language, puzzle: &Puzzle) -> Vec<String> {
    puzzle.explain().iter().map(|step| whole_step(language, puzzle, step)).collect()
}

#[test]
fn a_proof_reads_as_a_child_would_say_it() {
    assert_eq!(
        told(Language::ENGLISH, &"2x3.AB-rr".parse().unwrap()),
        [
            "Row 1 has only red dots. None of its flowers is in the answer. Cross out the tulip and the \
          sunflower everywhere. Only the bluebell is left for places 1 and 2, even though no row shows it."
        ]
    );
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
                let has_gap = ["  ", " .", " ,", "{"].iter().any(|gap| text.contains(gap));
                assert!(text.ends_with('.') && !has_gap, "{puzzle}: {text}");
            }
        }
    }
}
