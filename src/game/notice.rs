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
    /// A row got its dots in a sandbox, or those being given in the classic game changed.
    Dots,
    FewCoins(u32),
    /// This plot of the garden changed.
    Plot(usize),
    /// What is in this plot was picked up.
    Lifted(usize),
    TooFewCoins,
}
