//! What the build makes of Fluent files, and which slips in them stop it.

#[allow(dead_code, reason = "the build script uses the rest")]
#[path = "../build/words/mod.rs"]
mod words;

#[path = "../src/text/catalogue.rs"]
mod catalogue;

use catalogue::{Catalogue, Value, choice_of};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use words::{Fault, Locale, Output};

const ENGLISH: &str = "
play-ok = OK
# $count (Number), $name (String)
play-coins = { $name } has { $count ->
        [one] a coin
       *[other] { $count } coins
    }
";

fn compile(english: &str, (tag, translation): (&str, &str)) -> Result<Output, Fault> {
    let mut locales = [Locale::new("en"), Locale::new(tag)];
    locales[0].add("play", english)?;
    locales[1].add("play", translation)?;
    words::compile(&locales)
}

fn translated(tag: &str, translation: &str) -> Catalogue {
    let mut output = compile(ENGLISH, (tag, translation)).unwrap();
    Catalogue::new(output.catalogues.remove(1).game.leak())
}

fn coins(catalogue: &Catalogue, count: u64) -> String {
    let values =
        [Value { shown: &count, choice: choice_of(count) }, Value { shown: &"Ann", choice: 0 }];
    let mut text = String::new();
    catalogue.write(catalogue.index_of(1, false), &values, &mut text);
    text
}

#[test]
fn a_call_takes_the_declared_blanks_by_their_types() {
    let rust = compile(ENGLISH, ("nl", "")).unwrap().rust.messages;
    assert!(rust.contains("pub const OK: Message"), "{rust}");
    assert!(
        rust.contains("coins(language: Language, the_count: impl Number, the_name: impl Display)"),
        "{rust}"
    );
}

#[test]
fn a_message_that_a_translation_lacks_is_english_with_english_plurals() {
    let output = compile(ENGLISH, ("fr", "play-ok = Bon")).unwrap();
    assert!(output.rust.languages.contains(r#"["play-coins"]"#), "{}", output.rust.languages);
    let french = translated("fr", "play-ok = Bon");
    assert_eq!((french.entry(0), &*coins(&french, 0)), ("Bon", "Ann has 0 coins"));
}

#[test]
fn plural_forms_are_those_that_fluents_own_runtime_chooses() {
    let forms =
        ["zero", "one", "two", "few", "many", "7"].map(|key| format!("  [{key}] {key}\n")).concat();
    let message =
        format!("play-coins = {{ $name }} {{ $count }} {{ $count ->\n{forms}  *[other] other\n }}");
    let seven_first = message.replace("  [7] 7\n", "").replace("  [zero]", "  [7] 7\n  [zero]");
    for tag in ["ar", "cy", "de", "fr", "nl", "pl", "ru"] {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(seven_first.clone()).unwrap()).unwrap();
        let pattern = bundle.get_message("play-coins").unwrap().value().unwrap();
        let ours = translated(tag, &message);
        for count in (0..350).chain([1000, 1001, 5011, 123_403]) {
            let mut arguments = FluentArgs::new();
            arguments.set("count", count);
            arguments.set("name", "Ann");
            let theirs = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            assert_eq!(coins(&ours, count), theirs, "{tag}");
        }
    }
}

#[test]
fn a_file_as_windows_saves_it_gives_the_same_words() {
    let saved = format!("\u{feff}{}", ENGLISH.trim_start().replace('\n', "\r\n"));
    let [plain, windows] = [ENGLISH, &saved].map(|text| compile(text, ("nl", text)).unwrap());
    assert_eq!(plain.rust.messages, windows.rust.messages);
    assert_eq!(plain.catalogues[1].all, windows.catalogues[1].all);
}

#[test]
fn a_slip_stops_the_build_and_is_named() {
    for (translation, expected) in [
        ("play-okay = Goed", "nl/play.ftl: play-okay: English has no such message"),
        ("play-ok = { $nobody }", "play-ok: nothing fills $nobody"),
        ("play-coins = { $count } munten", "play-coins: it leaves out $name"),
        ("play-ok = { -weed }", "there is no term -weed"),
        ("play-ok = { play-ok }", "it refers to itself"),
        ("play-ok = A\nplay-ok = B", "play-ok is defined twice"),
        ("\nplay-ok = { oops", "nl/play.ftl, line 2"),
        (
            "play-coins = { $name } { $count ->\n [once] a\n *[other] { $count }\n }",
            "[once] is not",
        ),
    ] {
        let fault = compile(ENGLISH, ("nl", translation)).err().expect(translation).to_string();
        assert!(fault.contains(expected), "{fault}");
    }
    let undeclared = compile("play-ok = { $row }", ("nl", "")).err().unwrap().to_string();
    assert!(undeclared.starts_with("en/play.ftl: play-ok: nothing fills $row"), "{undeclared}");
}
