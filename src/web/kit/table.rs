//! Tables of figures.

use yew::prelude::*;

use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub label: AttrValue,
    pub headings: Html,
    /// The rows.
    pub children: Html,
}

/// A wide one scrolls, so the keyboard must be able to reach it.
#[component]
pub fn Table(TableProps { label, headings, children }: &TableProps) -> Html {
    html! {
        <div class="scrolls" role="group" aria-label={label} tabindex="0">
            <table>
                <thead><tr>{ headings.clone() }</tr></thead>
                <tbody>{ children.clone() }</tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TableRowProps {
    pub heading: Html,
    pub cells: Vec<Html>,
}

#[component]
pub fn TableRow(TableRowProps { heading, cells }: &TableRowProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ heading.clone() }</th>
            for (key, content) in cells.iter().enumerate() {
                <td {key}>{ content.clone() }</td>
            }
        </tr>
    }
}

pub fn headings(names: impl IntoIterator<Item = impl ToString>) -> Html {
    html! {
        for (key, name) in names.into_iter().enumerate() {
            <th {key} scope="col">{ cell(name) }</th>
        }
    }
}

pub fn cell(content: impl ToString) -> Html {
    html! { <Text text={content.to_string()} /> }
}
