//! Pictures as text, which the command writes to files and the lab puts in its page.

pub mod charts;
pub mod die;
pub mod level_chart;
pub mod qr;
pub mod tree_layout;
pub mod tree_svg;
pub mod tree_text;

/// The flowers and dots, as SVG symbols.
pub const FLOWERS: &str = include_str!("../../static/art/flowers.svg");

/// A user's text, made safe inside markup and inside an attribute's double quotes.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
