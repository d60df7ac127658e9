use super::table::settings;
use crate::game::preferences::Timer;
use crate::game::settings::{SETTINGS, Settings};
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
        ("puzzle=2x3.AD-gr", "clue 1: “D” is not a flower"),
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
        "lesson=Week&puzzle=1x2.A-r,2x3.AB-oo&chapter=red&board=3x4n&level=4&levels=2-9&seed=7&count=3\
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
