//! The player's garden. Coins buy its things, and solved puzzles water it, which makes plants grow and
//! new things appear. Digging something up gives its coins back, so no press can be regretted.

mod items;
pub mod picture;
mod plots;
mod water;

pub use items::Item;
pub use plots::{COLUMNS, Garden, Growth, Held, PLOTS, Planting, Tended, Tending};
pub use water::Water;
