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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Garden(pub [Option<Item>; PLOTS]);

impl Garden {
    pub fn worth(&self) -> u32 {
        self.0.iter().flatten().map(|item| item.price()).sum()
    }

    /// Digs up what is in the plot, or else plants `item` there. False if it cannot be had.
    pub fn tend(&mut self, plot: usize, item: Item, coins_earned: u32) -> bool {
        let affordable = coins_earned >= item.appears_at().max(self.worth() + item.price());
        let Some(plot) = self.0.get_mut(plot) else { return false };
        if plot.take().is_none() {
            *plot = affordable.then_some(item);
            return affordable;
        }
        true
    }
}
