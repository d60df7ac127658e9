use super::{Language, flowers, phrases, play};
use crate::engine::Kind;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

/// `cargo test lacks -- --nocapture` prints the lists.
#[test]
fn what_each_translation_lacks() {
    for language in Language::all() {
        println!("{} lacks {} messages", language.tag(), language.lacks().len());
        language.lacks().iter().for_each(|id| println!("  {id}"));
    }
    for tag in ["en", "nl", "es", "de", "fr", "ar"] {
        assert_eq!(language(tag).lacks(), [""; 0], "{tag}");
    }
}

#[test]
fn a_regional_tag_gets_its_language() {
    assert_eq!(["nl-BE", "NL", "es_MX"].map(|tag| language(tag).tag()), ["nl", "nl", "es"]);
    assert_eq!(["", "n", "xx-NL"].map(Language::from_tag), [None; 3]);
}

#[test]
fn articles_and_plurals_follow_the_flowers_gender() {
    let told = |tag, letter| {
        let (language, kind) = (language(tag), Kind::from_letter(letter).unwrap());
        let many = flowers::the_count(language, 2, kind);
        [flowers::the(language, kind), flowers::a_nth(language, 3, kind), many].join(", ")
    };
    assert_eq!(told("es", 'A'), "el tulipán, un tercer tulipán, los tulipanes");
    assert_eq!(told("es", 'D'), "la margarita, una tercera margarita, las margaritas");
    assert_eq!(told("nl", 'A'), "de tulp, een derde tulp, de tulpen");
    assert_eq!(told("nl", 'C'), "het klokje, een derde klokje, de klokjes");
}

#[test]
fn numbers_choose_their_plural_forms() {
    let english = Language::ENGLISH;
    assert_eq!(
        [1, 0, 101].map(|count| play::coins(english, count)),
        ["1 coin", "0 coins", "101 coins"]
    );
    assert_eq!(phrases::rows(language("nl"), &[0, 1, 3]), "de rijen 1, 2 en 4");
}

#[test]
fn only_all_is_a_hundred_percent() {
    let percent = |part| phrases::percent(Language::ENGLISH, part, 1680);
    assert_eq!([0, 1, 1679, 1680].map(percent), ["0%", "1%", "99%", "100%"]);
}
