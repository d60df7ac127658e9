//! What is said aloud: by a screen reader after each change, and by the speaker button on request.

use super::help::{hint, noted, pencil};
use super::players::plot;
use super::puzzle::{place, result, still_empty};
use crate::engine::Rule;
use crate::game::machine::Game;
use crate::game::notice::Notice;
use crate::game::screen::Screen;
use crate::game::turn::{Attention, Turn};
use crate::text::{Language, menus, play, players};

/// Results and notices, but no ticks.
pub fn announcement(language: Language, game: &Game) -> Option<String> {
    match (&game.review, game.notice) {
        (Some(open), _) => return Some(open.page().words(language)),
        (_, Some(Notice::Plot(index))) => {
            return Some(plot(language, index, game.player.standing.garden.items()[index]));
        }
        (_, Some(Notice::TooFewCoins)) => {
            return Some(language.say(players::TOO_FEW_COINS).to_owned());
        }
        _ => {}
    }
    let round = game.round.as_ref()?;
    let totals = round.totals();
    match (game.screen, &round.turn.answer) {
        (Screen::Play, Some(answer)) => Some(result(language, answer, totals.score)),
        (Screen::Play, None) => notice(language, game.notice?, &round.turn),
        (Screen::Summary, _) => {
            let right = menus::right_of(language, totals.right, totals.answers);
            Some(format!("{right}. {}", play::score(language, totals.score)))
        }
        _ => None,
    }
}

/// The words on the screen that matter now; without any, the rules.
pub fn reading(language: Language, game: &Game) -> Option<String> {
    let turn = &game.round.as_ref()?.turn;
    if game.attention() == Attention::Watching {
        if turn.answer.is_some() {
            return announcement(language, game);
        }
        if let Some(words) = guide(language, turn) {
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

fn notice(language: Language, notice: Notice, turn: &Turn) -> Option<String> {
    let places = turn.row.places();
    Some(match notice {
        Notice::Place(index) => place(language, index, places[index]),
        Notice::Marks(at) => noted(language, turn.puzzle.board(), turn.marks.known(), at),
        Notice::Guide => guide(language, turn)?,
        Notice::RowFull => language.say(play::ROW_FULL).to_owned(),
        Notice::Unfinished => still_empty(language, &turn.row),
        Notice::Plot(_) | Notice::TooFewCoins | Notice::Dots => return None,
        Notice::FewCoins(coins) => play::coins_left(language, coins),
    })
}
