//! Drops of water, which count the puzzles that were thought through. A guesser wins coins now and
//! then, and with an empty purse loses none, so it is the drops that make new things appear.

/// Version 1 offered new things by the coins earned. At this rate, all that it offered stays on offer.
const EARLY_COINS_A_DROP: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Water {
    pub drops: u32,
    /// A bit for each of the last 16 answers that won or lost coins, set if it lost.
    pub latest_wrong: u16,
}

impl Water {
    /// A win gives a drop, unless more than half of the 16 answers before it were wrong.
    pub fn add(&mut self, coins: i32) {
        if coins > 0 && self.latest_wrong.count_ones() <= u16::BITS / 2 {
            self.drops = self.drops.saturating_add(1);
        }
        if coins != 0 {
            self.latest_wrong = self.latest_wrong << 1 | u16::from(coins < 0);
        }
    }

    pub fn with_early_coins(self, coins: u32) -> u32 {
        self.drops.saturating_add(coins / EARLY_COINS_A_DROP)
    }
}
