//! Sections, tables, charts and messages.

use yew::prelude::*;

use crate::web::components::markup::{figure, group, keyed_text, paragraph, text};

pub fn section(heading: impl Into<AttrValue>, parts: Vec<Html>) -> Html {
    html! { <section>{ keyed_text("h2", "", heading.into()) }{ group("stack", parts) }</section> }
}

pub fn folded(summary: &str, parts: Vec<Html>) -> Html {
    html! { <details><summary>{ text("", summary.to_owned()) }</summary>{ group("stack", parts) }</details> }
}

/// Side by side where there is room.
pub fn columns(left: Vec<Html>, right: Vec<Html>) -> Html {
    group("columns", vec![group("stack", left), group("stack", right)])
}

pub fn link(href: String, word: impl Into<AttrValue>) -> Html {
    html! { <a {href}>{ text("", word) }</a> }
}

pub fn cell(content: impl ToString) -> Html {
    text("", content.to_string())
}

pub fn remark(words: impl Into<AttrValue>) -> Html {
    paragraph("remark", words)
}

/// What a screen reader is told when it changes.
pub fn status(test_id: &'static str, lines: Vec<String>) -> Html {
    let lines: Vec<_> =
        lines.into_iter().map(|line| group("", vec![paragraph("", line)])).collect();
    html! { <div class="status" role="status" tabindex="-1" data-testid={test_id}>{ lines }</div> }
}

pub fn errors(causes: Vec<String>) -> Html {
    let lines: Vec<_> =
        causes.into_iter().map(|cause| group("", vec![paragraph("", cause)])).collect();
    html! { <div role="alert">if !lines.is_empty() { <div class="fault" data-testid="error">{ lines }</div> }</div> }
}

pub fn headings(words: &[&str]) -> Vec<Html> {
    words.iter().map(|word| html! { <th scope="col">{ cell(word) }</th> }).collect()
}

/// Each row's first cell is its heading. A wide table scrolls, so the keyboard must be able to reach it.
pub fn table(label: &str, headings: Vec<Html>, rows: impl Iterator<Item = Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let cell = |(index, content)| match index {
            0 => html! { <th scope="row">{ content }</th> },
            _ => html! { <td>{ content }</td> },
        };
        html! { <tr>{ cells.into_iter().enumerate().map(cell).collect::<Vec<_>>() }</tr> }
    };
    html! {
        <div class="scrolls" role="group" aria-label={label.to_owned()} tabindex="0">
            <table><thead><tr>{ headings }</tr></thead><tbody>{ rows.map(row).collect::<Vec<_>>() }</tbody></table>
        </div>
    }
}

/// `legend` has the classes and names of the series.
pub fn chart(label: &str, svg: String, legend: &[(&'static str, &str)]) -> Html {
    let entry = |&(class, name): &(&'static str, &str)| {
        group("", vec![group(class, Vec::new()), cell(name)])
    };
    group(
        "figure",
        vec![
            figure("", label.to_owned(), vec![Html::from_html_unchecked(svg.into())]),
            group("legend", legend.iter().map(entry).collect()),
        ],
    )
}

/// Nothing, unless the condition holds.
pub fn when(holds: bool, part: impl FnOnce() -> Html) -> Html {
    if holds { part() } else { Html::default() }
}
