//! The lab at `#/lab`, a page of its own.

mod board_choice;
mod codes;
mod dice_game;
mod dice_view;
mod distributions;
mod jobs;
mod map_canvas;
mod map_window;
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
use super::kit::frame::{self, PageProps};
use super::kit::jobs::{serve, warm_up};
use crate::game::text::{lab, maths, menus};

/// Mounts the lab on the page's `#petalogic`, or in a worker takes its jobs.
pub fn run() {
    if !serve(jobs::RUNNERS) {
        warm_up();
        frame::mount::<LabPage>(&menus::LAB);
    }
}

#[component]
fn LabPage(&PageProps { language }: &PageProps) -> Html {
    let tabs = [
        ("#/lab/tableau", &lab::TITLE),
        ("#/lab/distributions", &maths::DISTRIBUTIONS),
        ("#/lab/map", &maths::MAP),
        ("#/lab/dice", &maths::DICE),
        ("#/lab/static", &maths::STATIC),
        ("#/lab/satisfiability", &maths::SATISFIABILITY),
        ("#/lab/strategies", &maths::STRATEGIES),
    ];
    let (open, content) = match use_address().view.as_str() {
        "distributions" => (1, html! { <distributions::Distributions {language} /> }),
        "map" => (2, html! { <score_map::ScoreMap {language} /> }),
        "dice" => (3, html! { <dice_view::DiceView {language} /> }),
        "static" => (4, html! { <static_view::StaticView {language} /> }),
        "satisfiability" => (5, html! { <satisfiability::Satisfiability {language} /> }),
        "strategies" => (6, html! { <strategies::Strategies {language} /> }),
        _ => (0, html! { <tableau_page::TableauPage {language} /> }),
    };
    frame::view(language, &menus::LAB, &tabs, open, content)
}
