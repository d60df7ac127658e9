//! The lab at `#/lab`, a page of its own.

mod controls;
mod tableau_page;
mod tableau_panels;
mod tree_view;

use super::browser::page;
use crate::game::text::Language;
use tableau_page::{TableauPage, TableauPageProps};

/// Mounts the lab on the page's `#petalogic`.
pub fn run() {
    let Some(frame) = page::document().get_element_by_id("petalogic") else { return };
    let chosen = page::query_parameter("lang").and_then(|tag| Language::from_tag(&tag));
    let language = chosen.unwrap_or_else(page::language);
    page::set_language(language);
    yew::Renderer::<TableauPage>::with_root_and_props(frame, TableauPageProps { language })
        .render();
}
