//! The files that the scripts in `static/js` get from the Rust side: each language's words, the
//! element's attributes, and their types. Trunk has them written after each build.

use std::path::Path;
use std::{fs, io};

use serde_json::{Map, Value, json};

use crate::game::settings::SETTINGS;
use crate::text::{Language, SCRIPT};

const HEADING: &str = "// Written by src/assets.rs.\n\n";

/// Adds them to the site in this folder.
pub fn write(site: &Path) -> io::Result<()> {
    fs::create_dir_all(site.join("words"))?;
    for language in Language::all() {
        let [first, game] = language.game_words();
        for (part, messages) in [("first", first), ("game", game), ("all", language.words())] {
            let words = json!({ "script": script_words(language), "messages": messages });
            fs::write(
                site.join(format!("words/{}.{part}.json", language.tag())),
                words.to_string(),
            )?;
        }
    }
    fs::create_dir_all(site.join("js"))?;
    fs::write(site.join("js/generated.js"), script())?;
    fs::write(site.join("js/settings.d.ts"), types())
}

fn script_words(language: Language) -> Value {
    let pair = |&(name, message): &(&str, _)| (name.to_owned(), language.say(message).into());
    SCRIPT.iter().map(pair).collect::<Map<_, _>>().into()
}

fn script() -> String {
    let tags: Value = Language::all().map(Language::tag).collect();
    let sorts =
        || SETTINGS.into_iter().filter_map(|setting| Some((setting.name, setting.attribute?.0)));
    let attributes: Value = sorts().map(|(name, _)| name).collect();
    let numbers: Value =
        sorts().filter(|&(_, sort)| sort == "number").map(|(name, _)| name).collect();
    let english = script_words(Language::ENGLISH);
    format!(
        "{HEADING}export const LANGUAGES = {tags};\n\
         export const ATTRIBUTES = {attributes};\n\
         export const NUMBERS = {numbers};\n\
         export const ENGLISH = {english};\n"
    )
}

fn types() -> String {
    let tags: Vec<_> = Language::all().map(|language| format!("'{}'", language.tag())).collect();
    let fields = SETTINGS.into_iter().filter_map(|setting| {
        let (sort, about) = setting.attribute?;
        Some(format!("  /** {about} */\n  {}?: {sort};\n", setting.name))
    });
    format!(
        "{HEADING}export type Language = {};\n\n\
         /** The element's attributes. */\n\
         export interface Settings {{\n{}}}\n",
        tags.join(" | "),
        fields.collect::<String>()
    )
}
