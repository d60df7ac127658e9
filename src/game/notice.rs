//! The last thing worth pointing out, on the screen and to a screen reader.

use super::pencil::Pencil;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This place changed, or the cursor moved to it.
    Place(usize),
    /// What is noted there changed.
    Marks(Pencil),
    /// The bee has something new to say.
    Guide,
    /// A flower was pressed while no place was empty.
    RowFull,
    /// OK was pressed while some place was empty.
    Unfinished,
    /// In the classic game, the feedback that is being given changed.
    Dots,
    FewCoins(u32),
    /// This plot of the garden changed.
    Plot(usize),
    TooFewCoins,
}
