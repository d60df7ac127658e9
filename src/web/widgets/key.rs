//! What the dots mean, in pictures and in full sentences.

use yew::prelude::*;

use super::art::Drawing;
use super::dots::dot_pictures;
use super::text::Text;
use crate::engine::{Board, Rule};
use crate::text::{Language, Message, classic, play};

struct Entry {
    dot: &'static str,
    /// A flower of a row above, and the answer's two places below.
    picture: &'static str,
    caption: Message,
    help: Message,
}

fn entries(rule: Rule, pegs: bool) -> Vec<Entry> {
    let [hit, near, miss] = dot_pictures(pegs);
    let entry = |dot, picture, words: (Message, Message), as_peg: Message| {
        let (caption, help) = if pegs { (as_peg, as_peg) } else { words };
        Entry { dot, picture, caption, help }
    };
    let green = entry(hit, "key-green", (play::KEY_GREEN, play::HELP_GREEN), classic::RED_PEG);
    let red = |words| entry(miss, "key-red", words, classic::NO_PEG);
    if rule == Rule::Exact {
        return vec![green, red((play::KEY_RED_EXACT, play::HELP_RED_EXACT))];
    }
    let orange =
        entry(near, "key-orange", (play::KEY_ORANGE, play::HELP_ORANGE), classic::WHITE_PEG);
    vec![green, orange, red((play::KEY_RED, play::HELP_RED))]
}

#[derive(PartialEq, Properties)]
pub struct KeyProps {
    pub language: Language,
    pub board: Board,
    #[prop_or_default]
    pub pegs: bool,
}

#[component]
pub fn Key(&KeyProps { language, board, pegs }: &KeyProps) -> Html {
    html! {
        <div class="key card" role="group" aria-label={language.say(play::KEY)}>
            for Entry { dot, picture, caption, help } in entries(board.rule(), pegs) {
                <div key={dot} class="key-entry" role="img" aria-label={language.say(help)}>
                    <Drawing class="dot" name={dot} />
                    <Drawing class="key-picture" name={picture} />
                    <Text class="caption" text={language.say(caption)} />
                </div>
            }
            if board.rule() == Rule::Paper {
                <Text tag="p" class="note" text={language.say(play::NOTE_PAPER)} />
            }
            if !board.repeats() {
                <Text tag="p" class="note" text={language.say(play::NOTE_NO_REPEATS)} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HelpProps {
    pub language: Language,
    pub rule: Rule,
    /// Whether the letter and number keys work.
    pub shortcuts: bool,
}

#[component]
pub fn Help(&HelpProps { language, rule, shortcuts }: &HelpProps) -> Html {
    let keys = if shortcuts { play::KEYS } else { play::KEYS_OFF };
    html! {
        <div class="help">
            <Text tag="p" text={language.say(play::HELP_GOAL)} />
            for Entry { dot, help, .. } in entries(rule, false) {
                <div key={dot} class="help-line">
                    <Drawing class="dot" name={dot} />
                    <Text text={language.say(help)} />
                </div>
            }
            if rule == Rule::Standard {
                <Text tag="p" text={language.say(play::HELP_PAIRS)} />
            } else if rule == Rule::Paper {
                <Text tag="p" text={language.say(play::NOTE_PAPER)} />
            }
            <Text tag="p" class="keys" text={language.say(keys)} />
        </div>
    }
}
