//! Buttons and fields.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::entry::Entry;
use crate::engine::{Board, Kind, Rule};
use crate::game::text::{Language, menus, pages};
use crate::web::components::markup::{group, text};

pub fn button(word: impl Into<AttrValue>, on_press: Callback<MouseEvent>) -> Html {
    styled_button("", word, Some(on_press))
}

/// Disabled if it has nothing to do.
pub fn styled_button(
    class: &'static str,
    word: impl Into<AttrValue>,
    on_press: Option<Callback<MouseEvent>>,
) -> Html {
    html! { <button type="button" {class} disabled={on_press.is_none()} onclick={on_press}>{ text("", word) }</button> }
}

/// A button with a sign on it, disabled if it has nothing to do.
pub fn sign_button(
    sign: &'static str,
    label: String,
    on_press: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <button type="button" aria-label={label.clone()} title={label} disabled={on_press.is_none()} onclick={on_press}>
            <span aria-hidden="true">{ sign }</span>
        </button>
    }
}

pub fn lines(label: &str, value: String, on_change: Callback<String>) -> Html {
    let oninput = on_change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="entry">
            <label>{ text("caption", label.to_owned()) }<textarea {value} {oninput} rows="5" spellcheck="false" /></label>
        </div>
    }
}

/// `take` gives what is wrong with the text. The class is `short` or `long`.
pub fn entry(
    class: &'static str,
    label: &str,
    value: String,
    take: impl Fn(String) -> Vec<String> + 'static,
) -> Html {
    html! { <Entry key={label} {class} label={label.to_owned()} {value} take={Callback::from(take)} /> }
}

/// A field for whatever `read` accepts.
pub fn parsed<T: 'static>(
    class: &'static str,
    label: &str,
    value: String,
    read: impl Fn(&str) -> Result<T, String> + 'static,
    on_change: Callback<T>,
) -> Html {
    entry(class, label, value, move |text| {
        read(text.trim()).map(|value| on_change.emit(value)).err().into_iter().collect()
    })
}

pub fn number<T>(
    language: Language,
    label: &str,
    value: T,
    range: RangeInclusive<T>,
    on_change: Callback<T>,
) -> Html
where
    T: Display + FromStr + PartialOrd + 'static,
{
    parsed("short", label, value.to_string(), move |text| whole(language, text, &range), on_change)
}

pub fn whole<T: Display + FromStr + PartialOrd>(
    language: Language,
    text: &str,
    range: &RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| pages::WHOLE_NUMBER.fill(language, [range.start(), range.end()]))
}

pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_change: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let option = |(index, (value, name)): (usize, (&T, String))| {
        // A browser ignores the attribute on an option that the user has touched, so the key renews it.
        let selected = value == chosen;
        html! { <option key={format!("{index} {selected}")} {selected}>{ name }</option> }
    };
    let options: Vec<_> = values.iter().zip(names).enumerate().map(option).collect();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values.get(index as usize).inspect(|&value| on_change.emit(value.clone()));
    };
    html! {
        <label class="choose">
            { text("caption", label.to_owned()) }
            <select aria-label={label.to_owned()} {onchange}>{ options }</select>
        </label>
    }
}

pub fn select_number<T>(
    label: &str,
    numbers: impl Iterator<Item = T>,
    chosen: T,
    on_change: Callback<T>,
) -> Html
where
    T: Clone + Display + PartialEq + 'static,
{
    select(label, numbers.map(|number| (number.clone(), number.to_string())), &chosen, on_change)
}

pub fn checkbox(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ text("", label.to_owned()) }</label> }
}

/// Places, kinds, rule and repeats. Without repeats, the kinds grow to fill the places.
pub fn board(
    language: Language,
    board: Board,
    most_places: usize,
    on_change: Callback<Board>,
) -> Html {
    let places = board.places();
    let kinds = board.kind_count();
    let repeats = board.repeats();
    let rule = board.rule();
    let changed = |places: usize, kinds: usize, repeats: bool, rule: Rule| {
        let kinds = if repeats { kinds } else { kinds.max(places).min(Kind::COUNT) };
        let board = Board::sized(places as u8, kinds as u8).with_rule(rule);
        if repeats { board } else { board.without_repeats().unwrap_or(board) }
    };
    let rules = [Rule::Standard, Rule::Paper, Rule::Exact]
        .map(|rule| (rule, pages::rule(language, rule).to_owned()));
    let fewest_kinds = if repeats { 2 } else { places.max(2) };
    group(
        "controls",
        vec![
            select_number(
                language.say(&menus::PLACES),
                1..=most_places,
                places,
                on_change.reform(move |places| changed(places, kinds, repeats, rule)),
            ),
            select_number(
                language.say(&menus::KINDS),
                fewest_kinds..=Kind::COUNT,
                kinds,
                on_change.reform(move |kinds| changed(places, kinds, repeats, rule)),
            ),
            select(
                language.say(&pages::RULE),
                rules,
                &rule,
                on_change.reform(move |rule| changed(places, kinds, repeats, rule)),
            ),
            checkbox(
                language.say(&pages::REPEATS),
                repeats,
                on_change.reform(move |repeats| changed(places, kinds, repeats, rule)),
            ),
        ],
    )
}
