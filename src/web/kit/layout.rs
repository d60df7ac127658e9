//! Sections, charts and messages.

use yew::prelude::*;

use crate::engine::Board;
use crate::web::widgets::{Picture, Text};

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub title: AttrValue,
    pub children: Html,
}

#[component]
pub fn Section(SectionProps { title, children }: &SectionProps) -> Html {
    html! {
        <section>
            <Text tag="h2" text={title} />
            <div class="stack">
                { children.clone() }
            </div>
        </section>
    }
}

#[component]
pub fn Folded(SectionProps { title, children }: &SectionProps) -> Html {
    html! {
        <details>
            <summary><Text text={title} /></summary>
            <div class="stack">{ children.clone() }</div>
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub href: AttrValue,
    pub text: AttrValue,
}

#[component]
pub fn Link(LinkProps { href, text }: &LinkProps) -> Html {
    html! { <a {href}><Text {text} /></a> }
}

#[derive(PartialEq, Properties)]
pub struct RemarkProps {
    pub text: AttrValue,
}

#[component]
pub fn Remark(RemarkProps { text }: &RemarkProps) -> Html {
    html! { <Text tag="p" class="remark" {text} /> }
}

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub test_id: &'static str,
    pub lines: Vec<String>,
}

/// What a screen reader is told when it changes.
#[component]
pub fn Status(StatusProps { test_id, lines }: &StatusProps) -> Html {
    html! {
        <div class="status" role="status" tabindex="-1" data-testid={*test_id}>
            { paragraphs(lines) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ErrorsProps {
    pub causes: Vec<String>,
}

#[component]
pub fn Errors(ErrorsProps { causes }: &ErrorsProps) -> Html {
    html! {
        <div role="alert">
            if !causes.is_empty() {
                <div class="fault" data-testid="error">{ paragraphs(causes) }</div>
            }
        </div>
    }
}

fn paragraphs(lines: &[String]) -> Html {
    html! {
        for (key, line) in lines.iter().enumerate() {
            <Text {key} tag="p" text={line.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub label: AttrValue,
    pub svg: AttrValue,
    /// The classes and names of the series.
    #[prop_or_default]
    pub legend: Vec<(&'static str, String)>,
}

#[component]
pub fn Chart(ChartProps { label, svg, legend }: &ChartProps) -> Html {
    html! {
        <div class="figure">
            <Picture {label} {svg} />
            <div class="legend">
                for &(class, ref name) in legend {
                    <div key={class}><div {class} /><Text text={name.clone()} /></div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub board: Board,
    pub children: Html,
}

/// Rows of flowers, laid out as in the game.
#[component]
pub fn Sheet(SheetProps { board, children }: &SheetProps) -> Html {
    html! {
        <div
            class="sheet"
            data-places={board.places().to_string()}
            data-kinds={board.kind_count().to_string()}
        >
            <div class="board">{ children.clone() }</div>
        </div>
    }
}
