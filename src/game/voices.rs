//! Which of a device's voices reads aloud.

use crate::text::Language;

/// Apple's joke and robot voices, which a Mac lists first.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,\
    Grandpa,Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

pub struct Voice {
    pub name: String,
    pub tag: String,
    pub is_default: bool,
}

/// Higher is better, and None is of no use. `wished` has the browser's language tags.
pub fn merit(voice: &Voice, language: Language, wished: &[String]) -> Option<u8> {
    let tag = voice.tag.replace('_', "-");
    // A name can have its language after it, in brackets.
    let name = voice.name.split(" (").next()?;
    let is_from_here = wished.iter().any(|wish| wish.eq_ignore_ascii_case(&tag));
    let is_from_home = tag.split_once('-').is_some_and(|(language, region)| {
        region.eq_ignore_ascii_case(language) || (language == "en" && matches!(region, "GB" | "US"))
    });
    let virtues = [
        !NOVELTIES.split(',').any(|joke| joke == name),
        is_from_here,
        voice.is_default,
        is_from_home,
    ];
    let merit = virtues.into_iter().fold(0, |merit, has| 2 * merit + u8::from(has));
    (Language::from_tag(&tag) == Some(language)).then_some(merit)
}
