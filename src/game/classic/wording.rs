//! What is said about a match, on the screen and to a screen reader.

use super::coach::{Appraisal, Stage};
use super::{Contest, Mode, PRESETS, Phase, Screen, Setup, Sitting};
use crate::engine::Code;
use crate::engine::strategy::Method;
use crate::game::notice::Notice;
use crate::game::wording;
use crate::text::classic::{self, *};
use crate::text::{Language, Message, pages, parts, phrases, play};

pub const PRESET_NAMES: [Message; PRESETS.len()] =
    [PRESET_CLASSIC, PRESET_SIX, PRESET_BULLS, PRESET_SUPER, PRESET_JOTTO];

pub fn method(method: Method) -> Message {
    match method {
        Method::Simple => METHOD_SIMPLE,
        Method::Knuth => METHOD_KNUTH,
        Method::ExpectedSize => METHOD_EXPECTED_SIZE,
        Method::Entropy => METHOD_ENTROPY,
        Method::MostParts => METHOD_MOST_PARTS,
        Method::ColoursFirst => METHOD_COLOURS_FIRST,
        Method::Optimal => METHOD_OPTIMAL,
    }
}

pub fn stage(stage: Stage) -> Message {
    match stage {
        Stage::Colours => STAGE_COLOURS,
        Stage::Order => STAGE_ORDER,
        Stage::Solved => STAGE_SOLVED,
    }
}

pub fn player_name(language: Language, setup: &Setup, index: usize) -> String {
    match &*setup.names[index] {
        "" => classic::player(language, index + 1),
        name => name.to_owned(),
    }
}

/// Once everyone has hidden a row equally often.
pub fn leaders(language: Language, contest: &Contest) -> Option<String> {
    let name = |index| player_name(language, &contest.setup, index);
    let names: Vec<_> = contest.leaders()?.into_iter().map(name).collect();
    Some(classic::leads(language, phrases::list(language, &names)))
}

/// Whose move it is, and what.
pub fn instruction(language: Language, sitting: &Sitting) -> Option<String> {
    let Sitting { contest, pending, .. } = sitting;
    let (game, rows) = (contest.games.len() - 1, &contest.game().rows);
    let name = |player| player_name(language, &contest.setup, player);
    let say = |message| Some(language.say(message).to_owned());
    let words = match (sitting.phase, contest.setup.mode, pending.correcting) {
        _ if pending.too_many_dots => {
            Some(classic::too_many_dots(language, contest.setup.board.places()))
        }
        _ if pending.dropping_rows => Some(classic::drops_rows(language, sitting.rows_at_stake())),
        (.., Some(index)) => Some(classic::correct(language, index + 1)),
        (Phase::Over { .. }, ..) => leaders(language, contest),
        (Phase::Contradicted, ..) => None,
        (_, Mode::Solo, _) => say(FIND_IT).filter(|_| rows.is_empty()),
        (_, Mode::Computer(_), _) if pending.sampled => say(SAMPLED),
        (_, Mode::Computer(_), _) if rows.is_empty() => say(THINK_OF_ONE),
        (_, Mode::Computer(_), _) => say(MARK_OR_CORRECT),
        (Phase::Hiding, ..) => Some(classic::hide(language, name(contest.maker(game)))),
        (Phase::Marking(_), ..) => Some(classic::mark(language, name(contest.maker(game)))),
        (Phase::Guessing, ..) => {
            Some(classic::guess(language, name(contest.breaker(game, rows.len()))))
        }
    };
    if rows.last().is_some_and(|row| row.corrected) && contest.game().waiting.is_none() {
        return Some(sentences([say(CORRECTED), words]));
    }
    words
}

/// Of a game that is over.
pub fn verdict(language: Language, contest: &Contest) -> String {
    let turns = contest.game().rows.len();
    let found = classic::broken(language, classic::turn_count(language, turns));
    match contest.setup.players() {
        _ if !contest.game().is_broken() => language.say(NOT_BROKEN).to_owned(),
        ..=2 => found,
        _ => {
            let finder = contest.breaker(contest.games.len() - 1, turns - 1);
            parts::labelled(language, player_name(language, &contest.setup, finder), found)
        }
    }
}

/// What a screen reader says after each change. A secret is never read out.
pub fn announcement(language: Language, sitting: &Sitting) -> String {
    let Sitting { contest, pending, .. } = sitting;
    let (rows, pegs) = (&contest.game().rows, contest.setup.pegs);
    let newest = rows.last().map(|row| wording::clue(language, rows.len() - 1, row.clue, pegs));
    let my_guess = |guess: Code| classic::my_guess(language, phrases::names(language, &guess));
    let instruction = instruction(language, sitting);
    match (sitting.notice, sitting.phase) {
        _ if sitting.screen != Screen::Play => String::new(),
        _ if pending.too_many_dots || pending.dropping_rows => sentences([instruction]),
        (Some(Notice::Unfinished), _) => wording::still_empty(language, &pending.row),
        (Some(Notice::RowFull), _) => language.say(play::ROW_FULL).to_owned(),
        (Some(Notice::Place(place)), Phase::Hiding) => pages::place(language, place + 1),
        (Some(Notice::Place(place)), _) => {
            wording::place(language, place, pending.row.places()[place])
        }
        (Some(Notice::Dots), _) => wording::feedback(language, pending.dots, pegs),
        (Some(_), _) => pending.row.code().map(my_guess).unwrap_or_default(),
        (None, Phase::Over { .. }) => {
            sentences([newest, Some(verdict(language, contest)), instruction])
        }
        (None, Phase::Marking(guess)) if sitting.is_told() => my_guess(guess),
        (None, Phase::Marking(_)) => sentences([instruction]),
        (None, _) => sentences([newest, instruction]),
    }
}

/// A number of codes that is an average.
pub fn average(language: Language, value: f64) -> String {
    phrases::decimal(language, value, usize::from(value < 100.0))
}

pub fn skill_and_luck(language: Language, appraisal: &Appraisal) -> String {
    let percent = parts::percent(language, (100.0 * appraisal.skill()) as u32);
    let luck = match appraisal.luck() {
        luck if luck >= 0.05 => classic::lucky(language, average(language, luck)),
        luck if luck <= -0.05 => classic::unlucky(language, average(language, -luck)),
        _ => language.say(NO_LUCK).to_owned(),
    };
    [classic::skill(language, percent, average(language, appraisal.expected)), luck].join(" ")
}

fn sentences<const COUNT: usize>(all: [Option<String>; COUNT]) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
