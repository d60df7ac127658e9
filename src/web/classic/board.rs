//! The guesses with their feedback, and the row that is being built.

use yew::prelude::*;

use super::Table;
use crate::engine::{Clue, Code, Feedback, Rule};
use crate::game::classic::{Action, Phase};
use crate::game::event::Notice;
use crate::game::row::Edit;
use crate::game::text::{Language, Message, classic as words, flowers, menus, play};
use crate::web::components::button::Button;
use crate::web::components::markup::{figure, group, text};
use crate::web::components::tag::Tag;
use crate::web::components::{answer_row, art, key};

pub(super) fn sign(feedback: Feedback, pegs: bool) -> Html {
    art::sign_of("sign", feedback, if pegs { art::PEGS } else { art::DOTS })
}

pub(super) fn label(language: Language, index: usize, clue: Clue, pegs: bool) -> String {
    play::CLUE.fill(
        language,
        [
            &(index + 1),
            &flowers::row(language, clue.guess),
            &words::feedback(language, clue.feedback, pegs),
        ],
    )
}

pub(super) fn cells(index: usize, clue: Clue, pegs: bool) -> Vec<Html> {
    let flowers = clue.guess.iter().map(|&kind| art::flower(kind));
    [text("number", (index + 1).to_string())]
        .into_iter()
        .chain(flowers)
        .chain([sign(clue.feedback, pegs)])
        .collect()
}

/// The rows in `clashing` are marked.
pub(super) fn view(table: &Table, clashing: &[usize]) -> Html {
    let language = table.language;
    let state = &table.state;
    let contest = &table.state.contest;
    let (rows, pegs) = (&contest.game().rows, contest.setup.pegs);
    let row = |index: usize| {
        let is_open = state.pending.correcting == Some(index);
        let stored = rows[index].clue;
        let clue =
            Clue { feedback: if is_open { state.pending.dots } else { stored.feedback }, ..stored };
        let class = match clashing.contains(&index) || rows[index].corrected {
            _ if is_open => "row clue lit",
            true => "row clue clashes",
            false => "row clue",
        };
        let label = label(language, index, clue, pegs);
        let face = cells(index, clue, pegs);
        if !state.is_told() {
            return figure(class, label, face);
        }
        let label =
            Some(format!("{label} {}", words::CORRECT.fill(language, [&(index + 1)])).into());
        Button { class, label, face, ..Button::default() }
            .calling(table.on_press(Action::Correct(index)))
    };
    let clues =
        Tag::div(if state.pending.correcting.is_some() { "clues spotlit" } else { "clues" })
            .named(language.say(&play::CLUES))
            .maybe("tabindex", (rows.len() > 3).then_some("0".into()));
    let newest = match state.phase {
        _ if state.takes_flowers() => building(table),
        Phase::Marking(guess) => marked(table, guess),
        _ => Html::default(),
    };
    // The focus comes here with each row, and with a suggestion, so that Enter plays it.
    let is_suggested = state.notice == Some(Notice::Guide);
    Tag::div("board card")
        .named(language.say(&menus::BOARD))
        .set("tabindex", "-1")
        .set("data-testid", "board")
        .with("data-puzzle", contest.problem().to_string())
        .with("data-focus", format!("{} {} {is_suggested}", contest.games.len(), rows.len()))
        .holding(vec![clues.holding((0..rows.len()).map(row).collect()), newest])
}

fn building(table: &Table) -> Html {
    let (language, state) = (table.language, &table.state);
    let slot = |place| {
        let button = answer_row::slot(
            language,
            &state.pending.row,
            place,
            state.notice == Some(Notice::Unfinished),
            true,
        );
        button.calling(table.on_press(Action::Edit(Edit::Empty(place))))
    };
    let cells = [group("number", Vec::new())]
        .into_iter()
        .chain((0..state.pending.row.places().len()).map(slot));
    Tag::div("row answer").named(language.say(&play::YOUR_ANSWER)).holding(cells.collect())
}

fn marked(table: &Table, guess: Code) -> Html {
    let language = table.language;
    let state = &table.state;
    let contest = &table.state.contest;
    let feedback = if state.pending.correcting.is_some() {
        contest.setup.board.dots(0, 0)
    } else {
        state.pending.dots
    };
    let index = contest.game().rows.len();
    let clue = Clue { guess, feedback };
    let row = figure(
        "row answer clue waiting",
        label(language, index, clue, contest.setup.pegs),
        cells(index, clue, contest.setup.pegs),
    );
    Tag::div("")
        .set("data-testid", "guess")
        .with("data-value", guess.to_string())
        .holding(vec![row])
}

/// Red is a miss in the dots and a hit in the pegs, so the key always shows.
pub(super) fn key(table: &Table) -> Html {
    let language = table.language;
    let setup = &table.state.contest.setup;
    if !setup.pegs {
        return key::view(language, setup.board);
    }
    let captions = [&words::RED_PEG, &words::WHITE_PEG, &words::NO_PEG];
    let entries = art::PEGS.into_iter().zip(["key-green", "key-orange", "key-red"]).zip(captions);
    let entries =
        entries.filter(|((peg, _), _)| setup.board.rule() != Rule::Exact || *peg != art::PEGS[1]);
    let entry = |((peg, picture), caption): ((&str, &str), &Message)| {
        group("key-entry", key::parts(peg, picture, language.say(caption)))
    };
    key::card(language, setup.board, entries.map(entry).collect())
}
