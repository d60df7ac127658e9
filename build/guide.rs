//! The teacher's guide as HTML, for the desk.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, html};

/// From its first section on, since the desk has a title of its own.
pub fn compile(markdown: &str) -> String {
    let is_section =
        |event: &Event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }));
    let mut page = String::new();
    html::push_html(&mut page, Parser::new(markdown).skip_while(|event| !is_section(event)));
    page
}
