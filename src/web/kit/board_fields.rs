//! A board's places, kinds, rule and repeats.

use yew::prelude::*;

use super::controls::{Checkbox, Select, numbers};
use super::layout::Status;
use crate::engine::{Board, Rule};
use crate::game::boards::{BoardChange, kind_counts};
use crate::game::wording;
use crate::text::{Language, options, pages};

#[derive(PartialEq, Properties)]
pub struct BoardFieldsProps {
    pub language: Language,
    pub board: Board,
    pub most_places: usize,
    pub on_change: Callback<Board>,
}

#[component]
pub fn BoardFields(props: &BoardFieldsProps) -> Html {
    let &BoardFieldsProps { language, board, most_places, ref on_change } = props;
    // The board that was left by the last change, and what did not go as asked.
    let outcome = use_state(|| None);
    let note =
        outcome.filter(|&(left, _)| left == board).map(|(_, note)| language.say(note).to_owned());
    let on_change = on_change.clone();
    let change = Callback::from(move |change: BoardChange| {
        let Some(changed) = change.made_to(board) else {
            return outcome.set(Some((board, pages::NEEDS_REPEATS)));
        };
        let has_grown =
            changed.kind_count() != board.kind_count() && !matches!(change, BoardChange::Kinds(_));
        outcome.set(has_grown.then_some((changed, pages::KINDS_RAISED)));
        on_change.emit(changed);
    });
    let named = |rule| (rule, language.say(wording::rule(rule)).to_owned());
    html! {
        <div class="controls">
            <Select<usize>
                label={language.say(options::PLACES)}
                options={numbers(1..=most_places)}
                chosen={board.places()}
                on_change={change.reform(BoardChange::Places)}
            />
            <Select<usize>
                label={language.say(options::KINDS)}
                options={numbers(kind_counts(board))}
                chosen={board.kind_count()}
                on_change={change.reform(BoardChange::Kinds)}
            />
            <Select<Rule>
                label={language.say(pages::RULE)}
                options={[Rule::Standard, Rule::Paper, Rule::Exact].map(named).to_vec()}
                chosen={board.rule()}
                on_change={change.reform(BoardChange::Rule)}
            />
            <Checkbox
                label={language.say(pages::REPEATS)}
                checked={board.repeats()}
                on_change={change.reform(BoardChange::Repeats)}
            />
            <Status test_id="board-note" lines={Vec::from_iter(note)} />
        </div>
    }
}
