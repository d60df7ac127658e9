//! Reading aloud.

use super::hints::ready;
use crate::game::Screen;
use crate::game::event::{Effect, Event};
use crate::game::voices::{Voice, merit};
use crate::text::Language;

#[test]
fn fault_the_voice_is_no_joke_and_is_from_the_players_region() {
    let mac = [
        ("Albert", "en-US"),
        ("Eddy (English (UK))", "en-GB"),
        ("Karen", "en-AU"),
        ("Daniel", "en-GB"),
        ("Samantha", "en_US"),
        ("Ellen", "nl-BE"),
        ("Xander", "nl-NL"),
    ];
    let chosen = |language, wished: &str| {
        let with_merit = |&(name, tag): &(&'static str, &str)| {
            let voice = Voice { name: name.into(), tag: tag.into(), is_default: false };
            Some((merit(&voice, Language::from_tag(language).unwrap(), &[wished.into()])?, name))
        };
        mac.iter().rev().filter_map(with_merit).max_by_key(|it| it.0).map(|it| it.1)
    };
    let cases = [
        ("en", "en-US"),
        ("en", "en-AU"),
        ("en", "nl"),
        ("nl", "en"),
        ("nl", "nl-BE"),
        ("es", "es"),
    ];
    assert_eq!(
        cases.map(|(language, wished)| chosen(language, wished).unwrap_or("none")),
        ["Samantha", "Karen", "Daniel", "Xander", "Ellen", "none"]
    );
}

#[test]
fn fault_reading_stops_when_the_screen_changes_and_not_before() {
    for change in
        [Event::Pause, Event::Go(Screen::Home), Event::Skip, Event::Hint, Event::Hidden(true)]
    {
        let mut table = ready("board=3x3");
        table.send(Event::ReadAloud).wait(5000).press("A");
        assert!(!table.effects.contains(&Effect::Hush));
        assert!(table.send(change).effects.contains(&Effect::Hush));
    }
}
