//! What each feature adds to a puzzle's difficulty.

use std::fmt;

const COUNT: usize = 17;

/// In thousandths of a logit, in the order of [`Weights::NAMES`]. Links hold them by position, so a
/// new feature goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Weights(pub [i32; COUNT]);

impl Default for Weights {
    fn default() -> Self {
        Self([
            -7240, 1600, 180, 150, 150, 360, 250, 150, 350, 700, 900, 1100, 1150, 60, 650, 50, 50,
        ])
    }
}

impl Weights {
    pub const NAMES: [&str; COUNT] = [
        "constant",
        "extra_places",
        "kinds",
        "clues",
        "unseen_in_answer",
        "cases",
        "rounds",
        "crossed_at_sight",
        "crossed_with_one_clue",
        "crossed_by_comparing",
        "crossed_supposing_with_one",
        "crossed_supposing_with_two",
        "crossed_supposing_with_more",
        "fb_s",
        "hard_cluster",
        "tableau_gr",
        "tableau_or",
    ];
    pub const MOST: u32 = 99_999;

    pub fn logits(&self) -> impl Iterator<Item = f64> + use<> {
        self.0.into_iter().map(|thousandths| f64::from(thousandths) / 1000.0)
    }

    pub fn of_logits(logits: &[f64]) -> Self {
        let most = Self::MOST as i32;
        Self(std::array::from_fn(|index| {
            ((1000.0 * logits[index]).round() as i32).clamp(-most, most)
        }))
    }

    /// Whole numbers with commas between.
    pub fn read(text: &str) -> Option<Self> {
        let mut weights = Self::default();
        let mut cells = text.split(',');
        for weight in &mut weights.0 {
            let cell = cells.next()?.trim();
            let size: u64 = cell.trim_start_matches('-').parse().ok()?;
            let size = (size <= Self::MOST.into()).then_some(size as i32)?;
            *weight = if cell.starts_with('-') { -size } else { size };
        }
        cells.next().is_none().then_some(weights)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|weight| write!(f, ",{weight}"))
    }
}
