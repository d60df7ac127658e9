//! Checks each language against English, and compiles it.

use std::collections::BTreeSet;

use super::catalogue::{Entries, Source};
use super::locale::{ENGLISH, Fault, Locale};
use super::signature::{self, Signature};
use super::{plurals, rust};

/// The files that the game needs until its late part has come, and those that it needs then.
const FIRST_FILES: [&str; 7] = ["flowers", "help", "home", "ideas", "menus", "parts", "play"];
const LATER_FILES: [&str; 10] = [
    "chapters", "garden", "hints", "lock", "options", "path", "players", "proof", "reasons",
    "refusals",
];
/// The message in which a language names itself.
const OWN_NAME: &str = "parts-language";

pub struct Output {
    pub rust: rust::Generated,
    pub catalogues: Vec<Catalogue>,
}

pub struct Catalogue {
    pub tag: String,
    pub first: String,
    pub game: String,
    pub all: String,
}

/// English comes first.
pub fn compile(locales: &[Locale]) -> Result<Output, Fault> {
    let english = locales.first().filter(|first| first.tag == ENGLISH).ok_or("en is missing")?;
    let mut signatures = signature::of_all(english)?;
    let is_first = |signature: &Signature| FIRST_FILES.contains(&&*signature.file);
    let in_game =
        |signature: &Signature| is_first(signature) || LATER_FILES.contains(&&*signature.file);
    // So that a message has the same number in every catalogue.
    signatures.sort_by_key(|signature| (!in_game(signature), !is_first(signature)));
    let parts = parts(english, &signatures)?;
    signatures.iter_mut().for_each(|signature| signature.is_part = parts.contains(&signature.id));
    let of_game = &signatures[..signatures.partition_point(in_game)];

    let mut languages = Vec::new();
    let mut catalogues = Vec::new();
    for locale in locales {
        let (all, used) = entries(locale, english, &signatures, true)?;
        let with_digits = locale.in_digits();
        let mut ids = with_digits.messages.iter().map(|(_, message)| &message.id.name);
        if let Some(unknown) = ids.find(|id| !used.contains(*id)) {
            return Err(
                with_digits.fault(unknown, "English has no such message, and none refers to it")
            );
        }
        let ids = signatures.iter().map(|signature| signature.id.clone());
        let lacks = ids.filter(|id| locale.message(id).is_none()).collect();
        languages.push(rust::Language { tag: locale.tag.clone(), name: own_name(locale)?, lacks });
        let (game, _) = entries(locale, english, of_game, true)?;
        let (first, _) =
            entries(locale, english, &of_game[..of_game.partition_point(is_first)], false)?;
        catalogues.push(Catalogue { tag: locale.tag.clone(), first, game, all });
    }
    Ok(Output { rust: rust::write(&signatures, &languages), catalogues })
}

/// The catalogue's text, and the ids of all the messages that went into it.
fn entries(
    locale: &Locale,
    english: &Locale,
    signatures: &[Signature],
    with_digits: bool,
) -> Result<(String, BTreeSet<String>), Fault> {
    let forms = |tag| plurals::forms(tag).ok_or(format!("{tag} is not the tag of a language"));
    let (own_forms, english_forms) = (forms(&locale.tag)?, forms(ENGLISH)?);
    let in_digits = with_digits.then(|| [locale, english].map(Locale::in_digits));
    let (mut entries, mut used) = (Entries::new(signatures.len()), BTreeSet::new());
    for Signature { id, blanks, .. } in signatures {
        let mut write = |[locale, english]: [&Locale; 2]| {
            let original = Source { locale: english, english, plural_forms: &english_forms };
            let needed = Entries::new(1).write(original, id, blanks);
            let (_, needed) = needed.map_err(|cause| english.fault(id, &cause))?;
            let translation = Source { locale, english, plural_forms: &own_forms };
            let source = if locale.message(id).is_some() { translation } else { original };
            let (text, uses) =
                entries.write(source, id, blanks).map_err(|cause| locale.fault(id, &cause))?;
            if let Some(&lost) = needed.printed.difference(&uses.printed).next() {
                return Err(locale.fault(id, &format!("it leaves out ${}", blanks[lost].name)));
            }
            used.extend(uses.messages);
            Ok(text)
        };
        let usual = write([locale, english])?;
        let for_digits = in_digits.as_ref().map(|both| write(both.each_ref())).transpose()?;
        entries.add(usual, for_digits);
    }
    Ok((entries.text(), used))
}

/// The ids of the English messages that others refer to.
fn parts(english: &Locale, signatures: &[Signature]) -> Result<BTreeSet<String>, Fault> {
    let mut parts = BTreeSet::new();
    for signature in signatures {
        let (_, used) = entries(english, english, std::slice::from_ref(signature), false)?;
        parts.extend(used.into_iter().filter(|id| *id != signature.id));
    }
    Ok(parts)
}

/// The tag stands in for it, since "English" would be wrong.
fn own_name(locale: &Locale) -> Result<String, Fault> {
    if locale.message(OWN_NAME).is_none() {
        return Ok(locale.tag.clone());
    }
    let source = Source { locale, english: locale, plural_forms: &[] };
    let written = Entries::new(1).write(source, OWN_NAME, &[]);
    Ok(written.map_err(|cause| locale.fault(OWN_NAME, &cause))?.0)
}
