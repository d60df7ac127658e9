use crate::classroom::draft::{Draft, DraftChange, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::classroom::site;
use crate::engine::{Level, Seed};
use crate::game::settings::Settings;
use crate::text::Language;

fn draft(query: &str) -> Draft {
    Draft::new(Lesson::of(&Settings::in_query(query)), String::new(), Seed(1))
}

#[test]
fn a_range_of_levels_never_turns_round() {
    let (mut draft, level) = (draft("levels=3-8"), |number| Level::new(number).unwrap());
    draft.apply(DraftChange::LowestLevel(level(10)));
    assert_eq!(draft.lesson.levels, (level(10), level(10)));
    draft.apply(DraftChange::HighestLevel(level(2)));
    assert_eq!(draft.lesson.levels, (level(2), level(2)));
}

#[test]
fn puzzles_are_drawn_again_only_when_their_choice_changes() {
    let mut draft = draft("puzzle=2x3.AB-oo,1x2.A-r");
    let given = draft.puzzles().to_vec();
    draft.apply(DraftChange::Title("Week\n1".to_owned()));
    draft.apply(DraftChange::Hints(false));
    assert_eq!((draft.puzzles(), &*draft.lesson.title), (&given[..], "Week1"));
    draft.apply(DraftChange::Source(Source::ByBoard));
    assert!(draft.puzzles().iter().all(|puzzle| puzzle.board() == draft.board));
}

#[test]
fn the_preview_keeps_the_lessons_language_and_stores_nothing() {
    let lesson = &draft("puzzle=2x3.AB-oo&lang=es").finished().unwrap();
    let preview = Publisher { lesson, site: "" }.preview(Language::ENGLISH);
    assert_eq!(preview, "./?puzzle=2x3.AB-oo&lang=es&saving=off&hints=on");
}

#[test]
fn there_is_no_lesson_to_give_out_while_a_field_shows_a_fault() {
    let mut draft = draft("levels=3-8");
    let steps = [true, true, false, false].map(|is_new| {
        draft.apply(DraftChange::Fault(is_new));
        draft.finished().is_some()
    });
    assert_eq!(steps, [false, false, false, true]);
}

#[test]
fn a_site_is_read_from_any_of_its_addresses() {
    let same = [
        "school.example/game",
        " HTTPS://school.example/game/ ",
        "https://school.example/game/index.html?level=3#/teacher",
        "https://school.example/game/teacher.html",
    ];
    for text in same {
        assert_eq!(site::read(text).as_deref(), Some("https://school.example/game/"), "{text}");
    }
    for text in ["", "our school", "file:///C:/petalogic.html", "javascript:alert(1)", "https://"] {
        assert_eq!(site::read(text), None, "{text}");
    }
}

#[test]
fn a_one_file_lesson_names_no_address_that_only_the_teacher_can_open() {
    let lesson = &draft("levels=3-8").finished().unwrap();
    let blank = "<meta name=\"petalogic-settings\" content=\"\">";
    let names_desk = |site| Publisher { lesson, site }.one_file(blank).unwrap().contains("desk=");
    let local = [
        "",
        "file:///a/",
        "http://localhost:8080/",
        "http://127.0.0.2/",
        "http://[::1]:80/",
        "http://a.localhost/",
    ];
    assert_eq!(local.map(names_desk), [false; 6]);
    assert_eq!(
        ["http://192.168.1.4:8080/", "https://localhost.example/"].map(names_desk),
        [true; 2]
    );
}

#[test]
fn a_pasted_riddle_makes_a_lesson_in_digits_that_is_written_in_letters() {
    let mut draft = draft("levels=3-8");
    draft.apply(DraftChange::OwnList("318 1,0\n379 0,1\n863 0,2\n421 0,0".to_owned()));
    draft.apply(DraftChange::AddToOwnList("1x2\n1 0A0B".to_owned()));
    assert_eq!(draft.own_list.assumed, [(1, "3x10".parse().unwrap())]);
    let lesson = &draft.finished().unwrap();
    assert_eq!(
        Publisher { lesson, site: "https://a.example/" }.link(),
        "https://a.example/?puzzle=3x10.CAH-grr.CGI-orr.HFC-oor.DBA-rrr,1x2.A-r&look=digits&chosen=list&hints=on"
    );
}

#[test]
fn refitted_weights_draw_a_fixed_lesson_again_and_a_reload_keeps_a_worksheet() {
    let mut fixed = draft("levels=8-12");
    assert_eq!(draft(&fixed.note()).puzzles(), fixed.puzzles());
    fixed.apply(DraftChange::Source(Source::ByLevel));
    let (before, mut weights) = (fixed.puzzles().to_vec(), fixed.lesson.weights);
    weights.0[0] += 2000;
    fixed.apply(DraftChange::Weights(weights));
    assert!(fixed.puzzles().len() == before.len() && fixed.puzzles() != before);
}

#[test]
fn a_link_is_too_long_once_its_query_passes_2048_characters() {
    let is_too_long = |count| {
        let lesson =
            &draft(&format!("puzzle={}", vec!["2x3.AB-oo"; count].join(","))).finished().unwrap();
        Publisher { lesson, site: "" }.is_link_too_long()
    };
    assert_eq!([200, 205].map(is_too_long), [false, true]);
}
