//! The player's purse: the coins won, less those lost and spent, and never a debt.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// Below zero only within a log of version 1, which has its plants before its answers.
    pub sum: i32,
    /// Version 1 paid out the highest that wins less losses had been. Its answers still count so,
    /// or their players would lose coins.
    pub early_balance: u32,
    pub early_peak: u32,
}

impl Purse {
    pub fn coins(self) -> u32 {
        self.sum.max(0) as u32
    }

    pub fn add(&mut self, coins: i32) {
        self.sum = self.sum.max(0).saturating_add(coins).max(0);
    }

    pub fn add_early_answer(&mut self, coins: i32) {
        self.early_balance = self.early_balance.saturating_add_signed(coins);
        self.sum =
            self.sum.saturating_add_unsigned(self.early_balance.saturating_sub(self.early_peak));
        self.early_peak = self.early_peak.max(self.early_balance);
    }

    pub fn add_early_plant(&mut self, coins: i32) {
        self.sum = self.sum.saturating_add(coins);
    }
}
