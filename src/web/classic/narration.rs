//! What is said about the game, on the screen and to a screen reader.

use super::{Table, board};
use crate::game::classic::{Mode, Phase, Screen};
use crate::game::event::Notice;
use crate::game::text::{classic as words, flowers, pages, play};

/// Whose move it is, and what.
pub(super) fn instruction(table: &Table) -> Option<String> {
    let language = table.language;
    let state = &table.state;
    let contest = &table.state.contest;
    let game = contest.games.len() - 1;
    let rows = &contest.game().rows;
    let name = |player| words::player(language, &contest.setup, player);
    let mut words = match (state.phase, contest.setup.mode) {
        (Phase::Over { .. }, _) => {
            contest.leaders().map(|leaders| super::score_sheet::leaders(table, &leaders))
        }
        _ if state.pending.correcting.is_some() => {
            state.pending.correcting.map(|index| words::CORRECT.fill(language, [&(index + 1)]))
        }
        (Phase::Contradicted, _) => None,
        (_, Mode::Solo) => rows.is_empty().then(|| words::FIND_IT.fill(language, [])),
        (_, Mode::Computer(_)) if state.pending.sampled => Some(words::SAMPLED.fill(language, [])),
        (_, Mode::Computer(_)) => Some(
            (if rows.is_empty() { &words::THINK_OF_ONE } else { &words::MARK_OR_CORRECT })
                .fill(language, []),
        ),
        (Phase::Hiding, _) => Some(words::HIDE.fill(language, [&name(contest.maker(game))])),
        (Phase::Marking(_), _) => Some(words::MARK.fill(language, [&name(contest.maker(game))])),
        (Phase::Guessing, _) => {
            Some(words::GUESS.fill(language, [&name(contest.breaker(game, rows.len()))]))
        }
    };
    if rows.last().is_some_and(|row| row.corrected) && contest.game().waiting.is_none() {
        words = Some(format!("{} {}", language.say(&words::CORRECTED), words.unwrap_or_default()));
    }
    words
}

pub(super) fn verdict(table: &Table, broken: bool) -> String {
    let turns = words::TURN_COUNT.of(table.language, table.state.contest.game().rows.len() as i32);
    let contest = &table.state.contest;
    if broken && contest.setup.players() > 2 {
        let finder = contest.breaker(contest.games.len() - 1, contest.game().rows.len() - 1);
        format!(
            "{}: {}",
            words::player(table.language, &contest.setup, finder),
            words::BROKEN.fill(table.language, [&turns])
        )
    } else if broken {
        words::BROKEN.fill(table.language, [&turns])
    } else {
        words::NOT_BROKEN.fill(table.language, [])
    }
}

/// What a screen reader says after each change. A secret is never read out.
pub(super) fn announcement(table: &Table) -> String {
    let language = table.language;
    let state = &table.state;
    let contest = &table.state.contest;
    let rows = &contest.game().rows;
    let newest =
        rows.last().map(|row| board::label(language, rows.len() - 1, row.clue, contest.setup.pegs));
    let sentences = match (state.notice, state.phase) {
        _ if state.screen != Screen::Play => Vec::new(),
        (Some(Notice::Unfinished), _) => {
            vec![Some(play::still_empty(language, &state.pending.row))]
        }
        (Some(Notice::RowFull), _) => vec![Some(play::ROW_FULL.fill(language, []))],
        (Some(Notice::Place(place)), Phase::Hiding) => {
            vec![Some(pages::PLACE.fill(language, [&(place + 1)]))]
        }
        (Some(Notice::Place(place)), _) => {
            vec![Some(play::place(language, place, state.pending.row.places()[place]))]
        }
        (Some(Notice::Dots), _) => {
            vec![Some(words::feedback(language, state.pending.dots, contest.setup.pegs))]
        }
        (Some(_), _) => vec![
            state
                .pending
                .row
                .code()
                .map(|guess| words::MY_GUESS.fill(language, [&flowers::row(language, guess)])),
        ],
        (None, Phase::Over { broken }) => {
            vec![newest, Some(verdict(table, broken)), instruction(table)]
        }
        (None, Phase::Marking(guess)) if state.is_told() => {
            vec![Some(words::MY_GUESS.fill(language, [&flowers::row(language, guess)]))]
        }
        (None, Phase::Marking(_)) => vec![instruction(table)],
        (None, _) => vec![newest, instruction(table)],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
