//! Pictures as text, which the command writes to files and the lab puts in its page.

pub mod level_chart;
pub mod tree_layout;
pub mod tree_svg;
pub mod tree_text;

/// The flowers and dots, as SVG symbols.
pub const FLOWERS: &str = include_str!("../../static/art/flowers.svg");
