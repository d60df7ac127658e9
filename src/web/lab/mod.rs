//! The lab at `#/lab`, a page of its own.

mod board_choice;
mod dice_game;
mod dice_view;
mod distributions;
mod jobs;
mod map_canvas;
mod satisfiability;
mod score_chart;
mod score_map;
mod sharing;
mod static_play;
mod static_view;
mod strategies;
mod tableau_page;
mod tableau_panels;
mod tree_view;
mod view_link;

use yew::prelude::*;

use super::kit::address::use_address;
use super::kit::frame::{self, Frame, PageProps};
use super::kit::jobs::{serve, warm_up};
use crate::text::{Message, lab, menus, tableau};

const TABS: &[(&str, Message)] = &[
    ("#/lab/tableau", tableau::TITLE),
    ("#/lab/distributions", lab::DISTRIBUTIONS),
    ("#/lab/map", lab::MAP),
    ("#/lab/dice", lab::DICE),
    ("#/lab/static", lab::STATIC),
    ("#/lab/satisfiability", lab::SATISFIABILITY),
    ("#/lab/strategies", lab::STRATEGIES),
];

/// Mounts the lab on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(jobs::RUNNERS) {
        warm_up();
        frame::mount::<LabPage>(menus::LAB);
    }
}

#[component]
fn LabPage(&PageProps { language }: &PageProps) -> Html {
    let (address, queries) = (use_address(), use_mut_ref(|| vec![String::new(); TABS.len()]));
    let (open, content) = match address.view.as_str() {
        "distributions" => (1, html! { <distributions::Distributions {language} /> }),
        "map" => (2, html! { <score_map::ScoreMap {language} /> }),
        "dice" => (3, html! { <dice_view::DiceView {language} /> }),
        "static" => (4, html! { <static_view::StaticView {language} /> }),
        "satisfiability" => (5, html! { <satisfiability::Satisfiability {language} /> }),
        "strategies" => (6, html! { <strategies::Strategies {language} /> }),
        _ => (0, html! { <tableau_page::TableauPage {language} /> }),
    };
    // A tab leads back to its view as that was left.
    queries.borrow_mut()[open] = format!("?{}", address.query).trim_end_matches('?').to_owned();
    let queries = queries.borrow().clone();
    html! { <Frame {language} title={menus::LAB} tabs={TABS} {queries} {open}>{ content }</Frame> }
}
