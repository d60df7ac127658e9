//! What stands where, and the presses that change it.

use super::items::Item;

pub const COLUMNS: usize = 6;
pub const PLOTS: usize = 8 * COLUMNS;

/// The drops after which a plant is grown, and after which it is lush.
const GROWN_AFTER: u32 = 5;
const LUSH_AFTER: u32 = 25;

/// An item in the ground, with the id of the entry that planted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planting {
    pub item: Item,
    pub id: u64,
    /// The player's drops at that time. None in version 1, whose plants are lush.
    pub sown_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    Young,
    Grown,
    Lush,
}

impl Planting {
    pub fn growth(self, drops: u32) -> Growth {
        match self.sown_at.map(|sown_at| drops.saturating_sub(sown_at)) {
            Some(..GROWN_AFTER) => Growth::Young,
            Some(GROWN_AFTER..LUSH_AFTER) => Growth::Grown,
            _ => Growth::Lush,
        }
    }
}

/// Plantings are named by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tending {
    Plant { plot: usize, item: Item },
    Dig(u64),
    Move { planting: u64, plot: usize },
}

/// A tending as an entry of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tended {
    pub id: u64,
    pub order: u64,
    pub date_ms: u64,
    pub tending: Tending,
}

/// What a press on a plot works with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub seedling: Item,
    /// The id of a planting that has been picked up. It goes before the seedling.
    pub lifted: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden(pub Vec<Option<Planting>>);

impl Default for Garden {
    fn default() -> Self {
        Self(vec![None; PLOTS])
    }
}

impl Garden {
    pub fn plot_of(&self, id: u64) -> Option<usize> {
        self.0.iter().position(|plot| plot.is_some_and(|planting| planting.id == id))
    }

    /// Returns what the purse changes by. Where two devices have planted in one plot, the later
    /// plant takes the next that is free.
    pub fn apply(&mut self, Tended { id, order, tending, .. }: Tended, drops: u32) -> Option<i32> {
        match tending {
            Tending::Plant { plot, item } => {
                let mut from_there = (0..PLOTS).map(|step| (plot + step) % PLOTS);
                let free = from_there.find(|&plot| self.0[plot].is_none())?;
                self.0[free] = Some(Planting { item, id, sown_at: (order > 0).then_some(drops) });
                Some(-(item.price() as i32))
            }
            Tending::Dig(planting) => {
                let plot = self.plot_of(planting)?;
                self.0[plot].take().map(|planting| planting.item.price() as i32)
            }
            Tending::Move { planting, plot } => {
                let from = self.plot_of(planting)?;
                self.0.swap(from, plot % PLOTS);
                None
            }
        }
    }
}
