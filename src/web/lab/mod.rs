//! The lab at `#/lab`, a page of its own.

mod tableau_page;
mod tableau_panels;
mod tree_view;

use yew::prelude::*;

use super::kit::frame::{self, PageProps};
use crate::game::text::{lab, menus};
use tableau_page::TableauPage;

/// Mounts the lab on the page's `#petalogic`.
pub fn run() {
    frame::mount::<LabPage>(&menus::LAB);
}

#[component]
fn LabPage(&PageProps { language }: &PageProps) -> Html {
    frame::view(
        language,
        &menus::LAB,
        &[("#/lab/tableau", &lab::TITLE)],
        0,
        html! { <TableauPage {language} /> },
    )
}
