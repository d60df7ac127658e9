//! The rows of flowers with their dots.

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::art::Flower;
use super::button::{Button, sends};
use super::dots::Dots;
use super::text::Text;
use super::ties::Ties;
use crate::engine::{Clue, Feedback, Rule};
use crate::game::spotlight::{LitRow, Spotlight};
use crate::game::wording;
use crate::text::{Language, classic, help, phrases, play};

/// Up to this many rows always fit. More may scroll, so the keyboard must be able to reach them.
const ROWS_THAT_FIT: usize = 6;
/// Drawing 64 rows in one go would hold up a slow tablet for a second.
const ROWS_AT_ONCE: usize = 12;
const ROWS_ADDED: usize = 3;

#[derive(PartialEq, Properties)]
pub struct ClueListProps {
    pub language: Language,
    pub clues: Vec<Clue>,
    pub rule: Rule,
    #[prop_or_default]
    pub light: Spotlight,
    #[prop_or_default]
    pub pegs: bool,
    #[prop_or(ROWS_THAT_FIT)]
    pub rows_that_fit: usize,
    /// Makes each row a button, which gives its index.
    #[prop_or_default]
    pub on_correct: Option<Callback<usize>>,
}

#[component]
pub fn ClueList(props: &ClueListProps) -> Html {
    let &ClueListProps { language, ref clues, rule, ref light, pegs, .. } = props;
    let class = match light.compared {
        Some(_) => "clues compared",
        None if light.rows.is_empty() => "clues",
        None => "clues spotlit",
    };
    // A lock's rows are as tall as their words, so any number of them may have to scroll.
    let tabindex = (clues.len() > props.rows_that_fit || language.has_digits()).then_some("0");
    let drawn = use_rows_drawn(clues);
    let list = use_node_ref();
    let first_lit = light.rows.first().filter(|_| tabindex.is_some()).map(|row| row.index);
    use_effect_with((first_lit, list.clone()), |(first_lit, list)| {
        first_lit.and_then(|_| show_lit_row(&list.cast()?));
    });
    // Another puzzle starts at its top.
    let key = clues.first().filter(|_| tabindex.is_some()).map(|first| first.guess.to_string());
    html! {
        <div
            key={key.unwrap_or_default()}
            ref={list}
            {class}
            {tabindex}
            role="group"
            aria-label={language.say(play::CLUES)}
        >
            for index in light.order(clues.len()).into_iter().take(drawn) {
                <ClueRow
                    key={index}
                    {language}
                    {index}
                    clue={clues[index]}
                    {pegs}
                    {rule}
                    lit={light.row(index).cloned()}
                    clashes={light.clashes.contains(&index)}
                    would_get={light.compared.map(|given| rule.score(clues[index].guess, given))}
                    on_correct={props.on_correct.as_ref().map(|correct| sends(correct, index))}
                />
            }
        </div>
    }
}

/// Only the list scrolls, where `scroll_into_view` would move a host's page too.
fn show_lit_row(list: &Element) -> Option<()> {
    let row = list.query_selector(".lit").ok()??.get_bounding_client_rect();
    let all = list.get_bounding_client_rect();
    let is_hidden = row.top() < all.top() || row.bottom() > all.bottom();
    is_hidden.then(|| list.scroll_by_with_x_and_y(0.0, row.top() - all.top()))
}

/// How many rows to draw. It grows until that is all of them.
#[hook]
fn use_rows_drawn(clues: &[Clue]) -> usize {
    let (grown, first) = (use_state(|| (None, 0)), clues.first().copied());
    let drawn = if grown.0 == first { grown.1 } else { 0 }.max(ROWS_AT_ONCE);
    use_effect_with((first, drawn, drawn < clues.len()), move |&(first, drawn, has_more)| {
        let next =
            has_more.then(|| Timeout::new(20, move || grown.set((first, drawn + ROWS_ADDED))));
        move || drop(next)
    });
    drawn
}

#[derive(PartialEq, Properties)]
pub struct ClueRowProps {
    pub language: Language,
    pub index: usize,
    pub clue: Clue,
    #[prop_or_default]
    pub pegs: bool,
    #[prop_or(Rule::Standard)]
    pub rule: Rule,
    /// For a row to look at.
    #[prop_or_default]
    pub lit: Option<LitRow>,
    #[prop_or_default]
    pub clashes: bool,
    /// A guess whose dots are still being given.
    #[prop_or_default]
    pub waiting: bool,
    /// The dots that a wrong answer would give it.
    #[prop_or_default]
    pub would_get: Option<Feedback>,
    #[prop_or_default]
    pub on_correct: Option<Callback<()>>,
}

#[component]
pub fn ClueRow(props: &ClueRowProps) -> Html {
    let &ClueRowProps { language, index, clue, pegs, ref lit, would_get, .. } = props;
    let class = match (lit, props.clashes) {
        _ if props.waiting => "row answer clue waiting",
        (None, false) => "row clue",
        (None, true) => "row clue clashes",
        (Some(row), false) if !row.ties.is_empty() => "row clue lit tied",
        (Some(_), false) => "row clue lit",
        (Some(_), true) => "row clue lit clashes",
    };
    let mut sentences = vec![wording::clue(language, index, clue, pegs)];
    let told = language.has_digits().then(|| wording::told(language, clue.feedback, props.rule));
    sentences.extend(told.clone());
    sentences
        .extend(would_get.map(|dots| help::would_get(language, phrases::dots(language, dots))));
    sentences.extend(props.on_correct.is_some().then(|| classic::correct(language, index + 1)));
    let label = sentences.join(" ");
    let LitRow { flowers, ties, .. } = lit.clone().unwrap_or_default();
    let cells = html! {
        <>
            <Text class="number" text={(index + 1).to_string()} />
            for (place, &kind) in clue.guess.iter().enumerate() {
                <Flower key={place} {kind} lit={flowers.has(place, kind)} />
            }
            <Dots feedback={clue.feedback} {pegs} />
            if let Some(feedback) = would_get {
                <Dots class="sign would-be" {feedback} />
            }
            if let Some(text) = told {
                <Text class="told" {text} />
            }
            if !ties.is_empty() {
                <Ties {ties} places={clue.guess.len()} />
            }
        </>
    };
    match props.on_correct.clone() {
        Some(on_press) => html! { <Button {class} {label} {on_press}>{ cells }</Button> },
        None => html! { <div {class} role="img" aria-label={label}>{ cells }</div> },
    }
}
