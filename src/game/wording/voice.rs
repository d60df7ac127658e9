//! What is said aloud: by a screen reader after each change, and by the speaker button on request.

use super::help::{hint, noted, pencil};
use super::outdoors::{plot, scene};
use super::puzzle::{clue, place, result, still_empty};
use crate::engine::Rule;
use crate::game::machine::Game;
use crate::game::notice::Notice;
use crate::game::screen::Screen;
use crate::game::turn::{Attention, Turn};
use crate::text::{Language, garden, menus, path, play};

/// During a puzzle: results, notices and new ideas, but no ticks.
pub fn announcement(language: Language, game: &Game) -> Option<String> {
    let round = game.round.as_ref()?;
    match (&game.review, &round.turn.answer, game.notice) {
        (Some(open), ..) => Some(open.page().words(language)),
        (None, Some(answer), _) => Some(result(language, answer, round.totals().score)),
        (None, None, Some(last)) => notice(language, last, &round.turn),
        (None, None, None) => idea(language, &round.turn),
    }
}

/// On the other screens.
pub fn announcement_beside_play(language: Language, game: &Game) -> Option<String> {
    let (standing, intro) = (&game.player.standing, game.intro.as_ref());
    let sandbox = || intro?.sandbox.as_ref();
    Some(match (game.screen, game.notice) {
        (Screen::Past(_), _) => game.review.as_ref()?.page().words(language),
        (Screen::Garden, Some(Notice::Plot(index))) => plot(language, standing, index),
        (Screen::Garden, Some(Notice::Lifted(index))) => {
            garden::lifted(language, standing.garden.0[index]?.item.name(language))
        }
        (Screen::Garden, Some(Notice::TooFewCoins)) => {
            language.say(garden::TOO_FEW_COINS).to_owned()
        }
        (Screen::Intro, Some(Notice::Place(index))) => {
            place(language, index, sandbox()?.row.places()[index])
        }
        (Screen::Intro, Some(Notice::Dots)) => {
            let (index, &last) = sandbox()?.tried.iter().enumerate().next_back()?;
            clue(language, index, last, false)
        }
        (Screen::Intro, _) => scene(language, intro?),
        (Screen::Summary, _) => {
            let round = game.round.as_ref()?;
            let totals = round.totals();
            let right = menus::right_of(language, totals.right, totals.answers);
            match round.run {
                Some(_) => path::stars(language, round.stars()),
                None => format!("{right}. {}", play::score(language, totals.score)),
            }
        }
        _ => return None,
    })
}

/// The words on the screen that matter now; without any, the rules.
pub fn reading(language: Language, game: &Game) -> Option<String> {
    if game.screen != Screen::Play {
        return announcement_beside_play(language, game);
    }
    let turn = &game.round.as_ref()?.turn;
    if game.attention() == Attention::Watching {
        if turn.answer.is_some() {
            return announcement(language, game);
        }
        if let Some(words) = guide(language, turn).or_else(|| idea(language, turn)) {
            return Some(words);
        }
    }
    let rules: &[_] = match turn.puzzle.board().rule() {
        Rule::Exact => &[play::HELP_GOAL, play::HELP_GREEN, play::HELP_RED_EXACT],
        _ => &[play::HELP_GOAL, play::HELP_GREEN, play::HELP_ORANGE, play::HELP_RED],
    };
    Some(rules.iter().map(|rule| language.say(*rule)).collect::<Vec<_>>().join(" "))
}

/// What the bee says during a puzzle.
pub fn guide(language: Language, turn: &Turn) -> Option<String> {
    match turn.marks.pencil {
        Some(at) => Some(pencil(language, at)),
        None => Some(hint(language, turn.shown_hint()?)),
    }
}

fn idea(language: Language, turn: &Turn) -> Option<String> {
    Some(language.say(turn.shown_idea()?.idea().words).to_owned())
}

fn notice(language: Language, notice: Notice, turn: &Turn) -> Option<String> {
    let places = turn.row.places();
    Some(match notice {
        Notice::Place(index) => place(language, index, places[index]),
        Notice::Marks(at) => noted(language, turn.puzzle.board(), turn.marks.known(), at),
        Notice::Guide => guide(language, turn).or_else(|| idea(language, turn))?,
        Notice::RowFull => language.say(play::ROW_FULL).to_owned(),
        Notice::Unfinished => still_empty(language, &turn.row),
        Notice::Plot(_) | Notice::Lifted(_) | Notice::TooFewCoins | Notice::Dots => return None,
        Notice::FewCoins(coins) => play::coins_left(language, coins),
    })
}
