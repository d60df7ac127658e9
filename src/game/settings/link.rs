//! A link as it arrives from mail, a chat or an LMS's editor.

use percent_encoding::percent_decode_str;

/// What is left of `&amp;`, and of WordPress's `&#038;`, after the `&`.
const ESCAPED_AND: [&str; 4] = ["amp;", "#038;", "#38;", "#x26;"];
const SENTENCE_MARKS: [char; 17] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '\'', '"', '’', '”', '»', '*', ' '];

/// The names and values in the part of a link after `?`.
pub fn pairs(query: &str) -> Vec<(String, String)> {
    let decoded =
        |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (plain_name(&decoded(name)), decoded(value))).collect()
}

pub fn plain_name(name: &str) -> String {
    let name = name.trim().to_ascii_lowercase();
    let mut rest = name.as_str();
    while let Some(after) = ESCAPED_AND.iter().find_map(|escape| rest.strip_prefix(escape)) {
        rest = after;
    }
    rest.to_owned()
}

/// Without the end of the sentence that the link stood in.
pub fn plain_value(value: &str) -> &str {
    let plain = value.trim_end_matches(SENTENCE_MARKS);
    if plain.is_empty() { value } else { plain }
}
