//! The player's garden. Digging something up gives its coins back, so no press can be regretted.

use crate::engine::Kind;

const PLOTS: usize = 24;

/// The ten flowers, then a mushroom, a butterfly, a birdhouse, a pond and a tree.
const PRICES: [u16; 15] = [10, 20, 30, 40, 50, 70, 90, 120, 150, 200, 250, 300, 400, 600, 900];

/// Something to plant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Item(u8);

impl Item {
    pub fn new(index: u8) -> Option<Self> {
        (usize::from(index) < PRICES.len()).then_some(Self(index))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PRICES.len() as u8).map(Self)
    }

    /// Those that have appeared for a player who has earned this much, and the next to come.
    pub fn on_offer(coins_earned: u32) -> (Vec<Self>, Option<Self>) {
        let has_appeared = |item: &Self| item.appears_at() <= coins_earned;
        (Self::all().filter(has_appeared).collect(), Self::all().find(|item| !has_appeared(item)))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn flower(self) -> Option<Kind> {
        Kind::new(self.0.into())
    }

    pub fn price(self) -> u32 {
        PRICES[usize::from(self.0)].into()
    }

    /// The coins earned at which it appears: the third after a round or so, the last after a term.
    pub fn appears_at(self) -> u32 {
        self.price() * u32::from(self.0)
    }
}

/// An item in the ground, with the id of the entry that planted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planting {
    pub item: Item,
    pub id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tending {
    Plant {
        plot: usize,
        item: Item,
    },
    /// The planting with this id.
    Dig(u64),
}

/// A tending as an entry of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tended {
    pub id: u64,
    pub order: u64,
    pub date_ms: u64,
    pub tending: Tending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Garden(pub [Option<Planting>; PLOTS]);

impl Garden {
    pub fn items(&self) -> [Option<Item>; PLOTS] {
        self.0.map(|plot| Some(plot?.item))
    }

    pub fn worth(&self) -> u32 {
        self.0.iter().flatten().map(|planting| planting.item.price()).sum()
    }

    /// Digging up what is in the plot, or else planting `item` there. None if it cannot be had.
    pub fn tending(&self, plot: usize, item: Item, coins_earned: u32) -> Option<Tending> {
        let affordable = coins_earned >= item.appears_at().max(self.worth() + item.price());
        match self.0.get(plot)? {
            Some(planting) => Some(Tending::Dig(planting.id)),
            None => affordable.then_some(Tending::Plant { plot, item }),
        }
    }

    /// Where two devices have planted in one plot, the later plant takes the next that is free.
    pub fn apply(&mut self, Tended { id, tending, .. }: Tended) {
        match tending {
            Tending::Plant { plot, item } => {
                let mut from_there = (0..PLOTS).map(|step| (plot + step) % PLOTS);
                if let Some(free) = from_there.find(|&plot| self.0[plot].is_none()) {
                    self.0[free] = Some(Planting { item, id });
                }
            }
            Tending::Dig(id) => {
                for plot in &mut self.0 {
                    plot.take_if(|planting| planting.id == id);
                }
            }
        }
    }
}
