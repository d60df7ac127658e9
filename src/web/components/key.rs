//! The picture key to the dots: a flower of a row above, and the answer's two places below.

use yew::prelude::*;

use super::art;
use super::markup::{figure, group, paragraph, text};
use super::tag::Tag;
use crate::engine::{Board, Rule};
use crate::game::text::{Language, Message, play};

struct Entry {
    dot: &'static str,
    picture: &'static str,
    caption: &'static Message,
    help: &'static Message,
}

static GREEN: Entry = Entry {
    dot: "dot-green",
    picture: "key-green",
    caption: &play::KEY_GREEN,
    help: &play::HELP_GREEN,
};
static ORANGE: Entry = Entry {
    dot: "dot-orange",
    picture: "key-orange",
    caption: &play::KEY_ORANGE,
    help: &play::HELP_ORANGE,
};
static RED: Entry =
    Entry { dot: "dot-red", picture: "key-red", caption: &play::KEY_RED, help: &play::HELP_RED };
static RED_EXACT: Entry = Entry {
    dot: "dot-red",
    picture: "key-red",
    caption: &play::KEY_RED_EXACT,
    help: &play::HELP_RED_EXACT,
};

fn entries(rule: Rule) -> Vec<&'static Entry> {
    if rule == Rule::Exact { vec![&GREEN, &RED_EXACT] } else { vec![&GREEN, &ORANGE, &RED] }
}

pub fn view(language: Language, board: Board) -> Html {
    let entries = entries(board.rule()).into_iter().map(|entry| {
        let parts = parts(entry.dot, entry.picture, language.say(entry.caption));
        figure("key-entry", language.say(entry.help).to_owned(), parts)
    });
    card(language, board, entries.collect())
}

pub fn parts(dot: &str, picture: &str, caption: &'static str) -> Vec<Html> {
    vec![art::drawing("dot", dot), art::drawing("key-picture", picture), text("caption", caption)]
}

/// The entries, with what is special about this board.
pub fn card(language: Language, board: Board, mut entries: Vec<Html>) -> Html {
    let notes = [
        (board.rule() == Rule::Paper, &play::NOTE_PAPER),
        (!board.repeats(), &play::NOTE_NO_REPEATS),
    ];
    let notes = notes
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, note)| paragraph("note", language.say(note)));
    entries.extend(notes);
    Tag::div("key card").named(language.say(&play::KEY)).holding(entries)
}

/// The rules in full sentences.
pub fn help(language: Language, rule: Rule) -> Html {
    let mut lines = vec![paragraph("", language.say(&play::HELP_GOAL))];
    lines.extend(entries(rule).into_iter().map(|entry| {
        group("help-line", vec![art::drawing("dot", entry.dot), text("", language.say(entry.help))])
    }));
    match rule {
        Rule::Standard => lines.push(paragraph("", language.say(&play::HELP_PAIRS))),
        Rule::Paper => lines.push(paragraph("", language.say(&play::NOTE_PAPER))),
        Rule::Exact => {}
    }
    lines.push(paragraph("keys", language.say(&play::KEYS)));
    group("help", lines)
}
