//! The names of the flowers, and rows and dots in words.

use super::message::plurals;
use super::{Language, Message, list};
use crate::engine::{Code, Feedback, Kind};

static NAMES: [Message; Kind::COUNT] = [
    Message::new("the tulip", "de tulp", "el tulipán"),
    Message::new("the sunflower", "de zonnebloem", "el girasol"),
    Message::new("the bluebell", "het klokje", "la campanilla"),
    Message::new("the daisy", "het madeliefje", "la margarita"),
    Message::new("the lavender", "de lavendel", "la lavanda"),
    Message::new("the rose", "de roos", "la rosa"),
    Message::new("the lily", "de lelie", "el lirio"),
    Message::new("the clover", "de klaver", "el trébol"),
    Message::new("the lotus", "de lotus", "el loto"),
    Message::new("the dandelion", "de paardenbloem", "el diente de león"),
];

plurals! {
    GREEN: "{0} green" | "{0} green", "{0} groen" | "{0} groen", "{0} verde" | "{0} verdes";
    ORANGE: "{0} orange" | "{0} orange", "{0} oranje" | "{0} oranje", "{0} naranja" | "{0} naranjas";
    RED: "{0} red" | "{0} red", "{0} rood" | "{0} rood", "{0} rojo" | "{0} rojos";
}

/// "the tulip"
pub fn the(language: Language, kind: Kind) -> &'static str {
    NAMES[kind.index()].get(language)
}

/// "tulip"
pub fn name(language: Language, kind: Kind) -> &'static str {
    let with_article = the(language, kind);
    with_article.split_once(' ').map_or(with_article, |(_, name)| name)
}

/// "tulip, daisy, tulip"
pub fn row(language: Language, code: Code) -> String {
    code.iter().map(|&kind| name(language, kind).to_owned()).collect::<Vec<_>>().join(", ")
}

/// "1 green and 2 red"
pub fn dots(language: Language, feedback: Feedback) -> String {
    let colours = [(&GREEN, feedback.green), (&ORANGE, feedback.orange), (&RED, feedback.red)];
    let shown = colours.into_iter().filter(|&(_, count)| count > 0);
    list(
        language,
        &shown.map(|(colour, count)| colour.of(language, count.into())).collect::<Vec<_>>(),
    )
}
