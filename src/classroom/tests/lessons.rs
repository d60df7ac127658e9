use crate::classroom::draft::{Draft, DraftChange, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::classroom::puzzle_set::{Choice, Order, PuzzleList, write_list};
use crate::classroom::weights_file::{self, WeightsFault};
use crate::engine::pause::{Share, finish};
use crate::engine::{Level, Seed, Weights};
use crate::game::settings::Settings;
use crate::game::skill::Skill;

fn read(query: &str) -> Lesson {
    let settings = Settings::in_query(query);
    assert_eq!(settings.refused, []);
    Lesson::of(&settings)
}

#[test]
fn released_links_read_and_write_the_same() {
    let first = include_str!("../../../tests/golden/lesson-links.txt").lines();
    for query in first.chain(include_str!("../../../tests/golden/lesson-links-chosen.txt").lines())
    {
        assert_eq!(read(query).query(), query);
    }
}

#[test]
fn each_choice_gives_different_puzzles_of_its_sort_easiest_first() {
    let draw = |choice, count| {
        let order =
            Order { choice, count, weights: Weights::default(), seed: Seed(3), as_dealt: false };
        finish(order.draw(&Share::default()))
    };
    let [low, high] = [4, 13].map(|number| Level::new(number).unwrap());
    let board = "3x5n".parse().unwrap();
    for choice in [Choice::Levels(low, high), Choice::Board(board)]
        .into_iter()
        .chain(Skill::ALL.map(Choice::Skill))
    {
        let set = draw(choice, 20);
        assert_eq!(set.iter().collect::<std::collections::HashSet<_>>().len(), 20, "{choice:?}");
        let levels: Vec<_> = set.iter().map(|puzzle| puzzle.difficulty().level()).collect();
        assert!(levels.is_sorted());
        match choice {
            Choice::Levels(..) => assert_eq!((levels[0], levels[19]), (low, high)),
            Choice::Board(_) => assert!(set.iter().all(|puzzle| puzzle.board() == board)),
            Choice::Skill(skill) => assert!(set.iter().all(|puzzle| Skill::of(puzzle) == skill)),
        }
    }
    assert_eq!(draw(Choice::Board("1x2".parse().unwrap()), 10).len(), 2);
}

#[test]
fn a_list_keeps_its_good_puzzles_and_names_the_lines_of_the_others() {
    let PuzzleList { puzzles, faults, .. } = PuzzleList::read(
        "\u{feff}2x3.ab-oo\r\n\r\n2x3.AB-gr\r\"1x2.A-r\";1x2.B-r\nnonsense".into(),
    );
    assert_eq!(write_list(&puzzles), "2x3.AB-oo\n1x2.A-r\n1x2.B-r\n");
    assert_eq!(faults.iter().map(|fault| fault.0).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn trying_another_source_keeps_the_teachers_own_list() {
    let own = read("puzzle=2x3.AB-oo").puzzles;
    let mut draft = Draft::new(read("puzzle=2x3.AB-oo"), "2x3.AB-oo\nslip".into(), Seed(1));
    assert_eq!(draft.source, Source::OwnList);
    draft.apply(DraftChange::Source(Source::ByBoard));
    assert_ne!(draft.finished().unwrap().puzzles, own);
    draft.source = Source::OwnList;
    assert_eq!(draft.finished().unwrap().puzzles, own);
    draft.add_to_own_list("1x2.A-r");
    assert_eq!(draft.own_list.text, "2x3.AB-oo\nslip\n1x2.A-r\n");
}

#[test]
fn a_title_stays_text_wherever_it_is_published() {
    let lesson = Lesson { title: "<b>\"Zoë\" & =1+1".into(), ..read("levels=1-3") };
    let publisher = Publisher { lesson: &lesson, site: "https://school.example/" };
    let blank = "<title>Petalogic</title><meta name=\"petalogic-settings\" content=\"\">";
    let package = String::from_utf8_lossy(&publisher.scorm(blank).unwrap()).into_owned();
    for text in
        [publisher.iframe(), publisher.element(), publisher.one_file(blank).unwrap(), package]
    {
        assert!(
            text.contains("&lt;b&gt;&quot;Zoë&quot; &amp; =1+1") && !text.contains("<b>"),
            "{text}"
        );
    }
    assert_eq!(read(publisher.link().split_once('?').unwrap().1), lesson);
    assert_eq!(
        (publisher.file_name(".html"), publisher.one_file("<p>")),
        ("petalogic-b-Zoë-1-1.html".into(), None)
    );
}

#[test]
fn weights_survive_a_spreadsheet_and_faults_are_named() {
    let file = weights_file::write(&Weights::default());
    let european = format!(
        "Title\n\n{}",
        file.replace(',', ";").replace("-7240", "\"-7.240\"").to_uppercase()
    );
    assert_eq!(weights_file::read(&european), Ok(Weights::default()));
    for ending in [",checked\n", ".0\n"] {
        assert_eq!(weights_file::read(&file.replace("\r\n", ending)), Ok(Weights::default()));
    }
    let ranked = file.replace(',', ",1,").replace("feature,1", "feature,rank");
    assert_eq!(weights_file::read(&ranked), Ok(Weights::default()));
    assert_eq!(weights_file::read(&file.replace("1600", "many")), Err(WeightsFault::Number(3)));
    assert_eq!(
        weights_file::read(&file.replace("kinds", "sorts")),
        Err(WeightsFault::Missing("kinds"))
    );
    assert_eq!(weights_file::read(&file.replace("1600", "1.6")), Err(WeightsFault::Number(3)));
    assert_eq!(weights_file::read(&file.repeat(2)), Err(WeightsFault::Twice(20)));
}
