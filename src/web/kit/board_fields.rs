//! A board's places, kinds, rule and repeats.

use yew::prelude::*;

use super::controls::{Checkbox, Select, numbers};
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
    let change = on_change.reform(move |change: BoardChange| change.made_to(board));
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
        </div>
    }
}
