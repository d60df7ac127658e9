use super::table::settings;
use crate::game::preferences::Timer;
use crate::game::settings::{SETTINGS, Settings, link};
use crate::game::wording;
use crate::text::Language;

#[test]
fn settings_forgive_case_and_spaces() {
    let read = settings("timer=Hidden&lang=nl-BE&count= 3 &board=&puzzle=2X3.ab-OO, 1x2.A-r,");
    assert_eq!(read.refused, []);
    assert_eq!(
        (read.timer, read.language),
        (Some(Timer::Hidden), Some(Language::from_tag("nl").unwrap()))
    );
    assert_eq!((read.count, read.round_length()), (Some(3), 2));
}

#[test]
fn each_refusal_names_the_setting_and_the_cause() {
    let too_many = format!("puzzle={}", ["nonsense"; 1001].join(","));
    let too_long = format!("puzzle=2x3{}", ".AB-oo".repeat(65));
    let languages =
        format!("one of {}.", Vec::from_iter(Language::all().map(Language::tag)).join(", "));
    for (query, expected) in [
        ("count=0", "count=0: it must be a whole number from 1 to 1000."),
        ("seconds=3601", "from 1 to 3600"),
        ("seconds=1.5", "whole number"),
        ("seed=-1", "seed=-1: it must be a whole number"),
        ("timer=slow", "one of shown, hidden, off"),
        ("lang=xx", &languages),
        ("board=7x3", "1 to 6 places"),
        ("board=big", "such as 2x3"),
        ("puzzle=1x2.A-r,2x3.AB-gr", "puzzle 2: it has several answers"),
        ("puzzle=2x3.AB-go", "no answer"),
        ("puzzle=2x3.AD-gr", "clue 1, “AD-gr”: “D” is not on this board, which has A to C"),
        ("puzzle=3x6.310-1,0", "“310-1,0”: “0” is not on this board, which has 1 to 6"),
        ("puzzle=4x6.1234-2B", "can mean 2,0 (2 green and 2 red) or 0,2 (2 orange and 2 red)"),
        ("puzzle=2x3.12-1,0", "several answers, such as 11 and 13"),
        ("cout=3", "cout=3: there is no such setting; it may mean “count”."),
        ("Tiemr=off", "it may mean “timer”"),
        (&too_many, "at most 1000 puzzles, not 1001"),
        (&too_long, "at most 64 clues, not 65"),
    ] {
        let read = settings(query);
        let [refusal] = &read.refused[..] else { panic!("{query}: {:?}", read.refused) };
        let [english, dutch, spanish] = ["en", "nl", "es"]
            .map(|tag| wording::refusal(Language::from_tag(tag).unwrap(), refusal));
        assert!(english.contains(expected) && english.len() < 200, "{english}");
        assert!(english != dutch && dutch != spanish);
    }
}

#[test]
fn what_is_sound_in_a_faulty_link_still_holds() {
    let read = settings("puzzle=1x2.A-r,oops,2x3.AB-oo&timer=off&count=x");
    assert_eq!((read.puzzles.len(), read.timer, read.refused.len()), (2, Some(Timer::Off), 2));
}

#[test]
fn every_setting_is_written_as_it_is_read() {
    let weights = ["7"; 17].join(",");
    let query = format!(
        "lesson=Week&puzzle=1x2.A-r,2x3.AB-oo&look=digits&chapter=red&board=3x4n&level=4&levels=2-9&seed=7&count=3\
         &chosen=list&timer=hidden&seconds=90&rating=elo&weights={weights}&lang=nl&saving=off\
         &hints=off&desk=https://school.example/game/&parent=https://host.example"
    );
    let written = settings(&query).write();
    assert_eq!(
        Vec::from_iter(written.iter().map(|(name, _)| *name)),
        SETTINGS.map(|each| each.name)
    );
    assert_eq!(
        Vec::from_iter(written.iter().map(|(name, value)| format!("{name}={value}"))).join("&"),
        query
    );
    assert_eq!(Settings::default().write(), []);
}

#[test]
fn the_manual_names_every_setting() {
    let manual = include_str!("../../../docs/links.md");
    for name in SETTINGS.map(|setting| setting.name) {
        assert!(manual.contains(&format!("| `{name}`")), "{name}");
    }
}

#[test]
fn a_link_gives_its_lesson_however_it_arrives() {
    let clean = settings("board=2x3&count=3&timer=off");
    for query in [
        "board=2x3&amp;count=3&amp;amp;timer=off",
        "board=2x3&amp%3Bcount=3&#038;timer=off",
        "BOARD=2X3&Count=3&Timer=OFF",
        "board=2x3&count=3&timer=off.",
        "board=2x3&timer=off&count=3),",
        "count=3&timer=off&board=2x3%3E",
        "board=2x3&count=3&timer=off&utm_source=mail&fbclid=x&id=7&time=1700000000&feed=rss&lng=4.9&country=NL",
    ] {
        assert_eq!(settings(query), clean, "{query}");
    }
    assert_eq!(settings("lesson=Go!").title, "Go!");
}

#[test]
fn a_riddle_in_digits_shows_as_a_lock_unless_the_link_says_otherwise() {
    let riddle = "puzzle=3x10.318-1,0.379-0,1.863-0,2.421-0,0,1x2.1-0,0";
    let read = settings(riddle);
    assert_eq!((read.puzzles.len(), read.in_digits, &read.refused[..]), (2, true, &[][..]));
    let written = ["puzzle", "look"]
        .into_iter()
        .zip(["3x10.CAH-grr.CGI-orr.HFC-oor.DBA-rrr,1x2.A-r", "digits"]);
    assert_eq!(read.write(), Vec::from_iter(written.map(|(name, value)| (name, value.to_owned()))));
    assert!(
        !settings(&format!("{riddle}&look=flowers")).in_digits
            && !settings("puzzle=1x2.A-r").in_digits
    );
}

#[test]
fn what_the_first_load_reads_without_a_refusal_is_what_the_whole_reader_reads() {
    let released = include_str!("../../../tests/golden/lesson-links.txt").lines();
    let typed = ["puzzle=1x2.1-0,0", "puzzle=2x3.AB-1,1", "puzzle=AB-oo", "puzzle=2x3.AB-gr"];
    for (query, is_plain) in released.map(|it| (it, true)).chain(typed.map(|it| (it, false))) {
        let first = Settings::read_in_notation(&link::pairs(query));
        assert_eq!(
            (first.refused.is_empty(), first == settings(query)),
            (is_plain, is_plain),
            "{query}"
        );
    }
}
