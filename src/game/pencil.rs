//! The pencil.

/// Where a press on a flower is noted, instead of planting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencil {
    Place(usize),
    /// The half of the tray for flowers that are in the answer.
    In,
    Out,
}
