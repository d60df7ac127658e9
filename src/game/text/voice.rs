//! What is said aloud: by a screen reader after each change, and by the speaker button on request.

use super::{Language, help, menus, play, players};
use crate::engine::Rule;
use crate::game::event::Notice;
use crate::game::turn::{Attention, Turn};
use crate::game::{Game, Screen};

/// Results and notices, but no ticks.
pub fn announcement(game: &Game) -> Option<String> {
    let language = game.language();
    match (&game.review, game.notice) {
        (Some(review), _) => return Some(help::review(language, review)),
        (_, Some(Notice::Plot(plot))) => {
            return Some(players::plot(language, plot, game.player.garden.0[plot]));
        }
        (_, Some(Notice::TooFewCoins)) => return Some(players::TOO_FEW_COINS.fill(language, [])),
        _ => {}
    }
    let round = game.round.as_ref()?;
    let totals = round.totals();
    match (game.screen, &round.turn.answer) {
        (Screen::Play, Some(answer)) => Some(play::result(language, answer, totals.score)),
        (Screen::Play, None) => notice(language, game.notice?, &round.turn),
        (Screen::Summary, _) => {
            let right = menus::RIGHT_OF.fill(language, [&totals.right, &totals.answers]);
            Some(format!("{right}. {}", play::SCORE.fill(language, [&totals.score])))
        }
        _ => None,
    }
}

/// The words on the screen that matter now; without any, the rules.
pub fn reading(game: &Game) -> Option<String> {
    let language = game.language();
    let turn = &game.round.as_ref()?.turn;
    if game.attention() == Attention::Watching {
        if turn.answer.is_some() {
            return announcement(game);
        }
        if let Some(words) = guide(language, turn) {
            return Some(words);
        }
    }
    let rules: &[_] = match turn.puzzle.board().rule() {
        Rule::Exact => &[&play::HELP_GOAL, &play::HELP_GREEN, &play::HELP_RED_EXACT],
        _ => &[&play::HELP_GOAL, &play::HELP_GREEN, &play::HELP_ORANGE, &play::HELP_RED],
    };
    Some(rules.iter().map(|rule| rule.fill(language, [])).collect::<Vec<_>>().join(" "))
}

/// What the bee says during a puzzle.
pub fn guide(language: Language, turn: &Turn) -> Option<String> {
    match turn.marks.crossing {
        Some(place) => Some(help::CROSSING.fill(language, [&(place + 1)])),
        None => {
            Some(help::hint(language, &turn.puzzle, turn.hint.as_ref().filter(|hint| hint.shown)?))
        }
    }
}

fn notice(language: Language, notice: Notice, turn: &Turn) -> Option<String> {
    let places = turn.row.places();
    Some(match notice {
        Notice::Place(index) => play::place(language, index, places[index]),
        Notice::Marks(place) => help::LEFT_FOR
            .fill(language, [&(place + 1), &help::left_for(language, turn.marks.left, place)]),
        Notice::Guide => guide(language, turn)?,
        Notice::RowFull => play::ROW_FULL.fill(language, []),
        Notice::Unfinished => play::still_empty(language, &turn.row),
        Notice::Plot(_) | Notice::TooFewCoins | Notice::Dots => return None,
        Notice::FewCoins(coins) => play::COINS_LEFT.of(language, coins as i32),
    })
}
