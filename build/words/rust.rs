//! The Rust that `src/text` includes: the languages, and a module for each English file. In it a
//! message without blanks is a constant, and one with blanks a function.

use super::signature::{Signature, Sort};

/// Its messages are for `static/js`, which takes them by name.
const SCRIPT_FILE: &str = "script";

pub struct Language {
    pub tag: String,
    pub name: String,
    /// The ids of the messages that fall back to English.
    pub lacks: Vec<String>,
}

pub struct Generated {
    pub languages: String,
    pub messages: String,
}

pub fn write(signatures: &[Signature], languages: &[Language]) -> Generated {
    let numbered: Vec<_> = signatures.iter().enumerate().collect();
    let modules = numbered.chunk_by(|(_, one), (_, other)| one.file == other.file).map(module);
    let languages: String = languages.iter().map(language).collect();
    Generated { languages: format!("&[\n{languages}]\n"), messages: modules.collect() }
}

fn language(Language { tag, name, lacks }: &Language) -> String {
    let file = |part| format!("include_str!(concat!(env!(\"OUT_DIR\"), \"/{tag}-{part}.txt\"))");
    format!(
        "Known {{
            tag: {tag:?},
            own_name: {name:?},
            #[cfg(not(target_arch = \"wasm32\"))] all_words: {},
            #[cfg(feature = \"assets\")] game_words: [{}, {}],
            #[cfg(test)] lacks: &{lacks:?},
        }},\n",
        file("all"),
        file("first"),
        file("game"),
    )
}

fn module(messages: &[(usize, &Signature)]) -> String {
    let file = &messages[0].1.file;
    if file == SCRIPT_FILE {
        let pair = |(number, message): &(_, &Signature)| {
            format!("({:?}, Message({number})),\n", message.name)
        };
        let pairs: String = messages.iter().map(pair).collect();
        return format!(
            "#[cfg(feature = \"assets\")] pub const SCRIPT: &[(&str, Message)] = &[\n{pairs}];\n"
        );
    }
    let items: String = messages.iter().map(|&(number, message)| item(number, message)).collect();
    format!("pub mod {} {{\nuse super::*;\n{items}}}\n", snake(file))
}

fn item(number: usize, Signature { name, blanks, is_part, .. }: &Signature) -> String {
    let name = snake(name);
    // The options name every language, so that one is read from `Known`.
    let allow = if *is_part || name == "language" { "#[allow(dead_code)] " } else { "" };
    if blanks.is_empty() {
        return format!("{allow}pub const {}: Message = Message({number});\n", name.to_uppercase());
    }
    let (mut parameters, mut values) = (String::new(), String::new());
    for blank in blanks {
        let (sort, constructor) = match blank.sort {
            Sort::Number => ("impl Number", "number"),
            Sort::String => ("impl Display", "string"),
            Sort::Flower => ("Kind", "flower"),
        };
        // Prefixed, so that a blank may be called `type` or `language`.
        let parameter = format!("the_{}", snake(&blank.name));
        parameters += &format!(", {parameter}: {sort}");
        values += &format!("Value::{constructor}(&{parameter}), ");
    }
    format!(
        "{allow}pub fn r#{name}(language: Language{parameters}) -> String {{ language.fill(Message({number}), &[{values}]) }}\n"
    )
}

fn snake(name: &str) -> String {
    name.replace('-', "_")
}
