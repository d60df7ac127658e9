//! The words of a puzzle in play.

use crate::engine::{Clue, Feedback, Kind, Rule};
use crate::game::answer::{Answer, Outcome};
use crate::game::misreading::{Misread, Misreading};
use crate::game::row::Row;
use crate::text::{Language, Message, classic, flowers, help, lock, pages, phrases, play};

/// The classic game may show its feedback as `pegs`.
pub fn clue(language: Language, index: usize, clue: Clue, pegs: bool) -> String {
    let flowers = phrases::names(language, &clue.guess);
    play::clue(language, index + 1, flowers, feedback(language, clue.feedback, pegs))
}

pub fn feedback(language: Language, feedback: Feedback, pegs: bool) -> String {
    let red = || classic::red_pegs(language, feedback.green);
    let white = || classic::white_pegs(language, feedback.orange);
    match (feedback.green, feedback.orange) {
        _ if !pegs => phrases::dots(language, feedback),
        (0, 0) => language.say(classic::NO_PEGS).to_owned(),
        (_, 0) => red(),
        (0, _) => white(),
        _ => phrases::list(language, &[red(), white()]),
    }
}

/// A lock's clue in words.
pub fn told(language: Language, Feedback { green, orange, .. }: Feedback, rule: Rule) -> String {
    match (green, orange) {
        (0, 0) if rule == Rule::Exact => language.say(lock::NONE_PLACED).to_owned(),
        (0, 0) => language.say(lock::NOTHING).to_owned(),
        (_, 0) => lock::placed(language, green),
        (0, _) => lock::misplaced(language, orange),
        _ => lock::both(language, green + orange, green),
    }
}

pub fn place(language: Language, place: usize, kind: Option<Kind>) -> String {
    let holds = kind
        .map_or_else(|| language.say(play::EMPTY).to_owned(), |kind| flowers::name(language, kind));
    play::place(language, place + 1, holds)
}

pub fn verdict(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Right => play::RIGHT,
        Outcome::Wrong => play::WRONG,
        Outcome::Timeout => play::TIMEOUT,
        Outcome::Skipped => play::SKIPPED,
    }
}

/// The misreading that would explain a wrong answer, or else the rows that it does not fit.
pub fn contradiction(language: Language, answer: &Answer) -> Option<String> {
    let rows = answer.contradicted();
    let Some(Misread { how, row, kind }) = answer.misread() else {
        return (!rows.is_empty())
            .then(|| play::contradicts(language, phrases::rows(language, &rows)));
    };
    Some(match how {
        Misreading::OrangeAsGreen => help::orange_as_green(language, row + 1),
        Misreading::CountedTwice => help::counted_twice(language, kind, row + 1),
        Misreading::LinedUp => help::lined_up(language, row + 1),
        Misreading::RedAsNowhere => help::red_as_nowhere(language, kind, row + 1),
        Misreading::RowIgnored => help::row_ignored(language, row + 1),
    })
}

pub fn solution(language: Language, answer: &Answer) -> String {
    play::answer_was(language, phrases::names(language, &answer.puzzle.answer()))
}

/// All that the screen shows after an answer, for a screen reader.
pub fn result(language: Language, answer: &Answer, score: i32) -> String {
    let verdict = language.say(verdict(answer.outcome));
    let coins = play::coins(language, answer.coins.abs());
    let mut sentences = match answer.outcome {
        Outcome::Right => vec![verdict.to_owned(), play::won(language, &coins)],
        _ => vec![format!("{verdict}."), solution(language, answer)],
    };
    sentences.extend(contradiction(language, answer));
    sentences.extend((answer.coins < 0).then(|| play::lost(language, coins)));
    sentences.push(play::score(language, score));
    sentences.join(" ")
}

pub fn still_empty(language: Language, row: &Row) -> String {
    let empty: Vec<_> =
        (0..row.places().len()).filter(|&index| row.places()[index].is_none()).collect();
    play::still_empty(language, phrases::numbers(language, &empty), empty.len())
}

pub fn rule(rule: Rule) -> Message {
    match rule {
        Rule::Standard => pages::STANDARD,
        Rule::Paper => pages::PAPER,
        Rule::Exact => pages::EXACT,
    }
}

/// Given the indices of clues that clash.
pub fn clashing(language: Language, clues: &[usize]) -> String {
    match clues {
        [only] => pages::impossible_clue(language, only + 1),
        _ => pages::clashing(language, phrases::numbers(language, clues)),
    }
}
