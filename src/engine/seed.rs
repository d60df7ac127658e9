//! Randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Names an endless series of puzzles. Any of them can be made without making those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

pub(crate) struct Random(Pcg32);

impl Seed {
    /// The random numbers for the series' item with this index.
    pub(crate) fn random(self, index: u64) -> Random {
        // An odd stride near 2^64 / φ spreads the items evenly over the generator's cycle.
        const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut generator = Pcg32::seed_from_u64(self.0);
        generator.advance(index.wrapping_mul(STRIDE));
        Random(generator)
    }
}

impl Random {
    /// Uniform in `0..bound`. It draws a `u32`, since `usize` differs between wasm and native.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    pub(crate) fn id(&mut self) -> u64 {
        self.0.random()
    }

    /// Uniform in `0..1`.
    pub(crate) fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// Standard normal, by the Box–Muller transform.
    pub(crate) fn normal(&mut self) -> f64 {
        libm::sqrt(-2.0 * libm::log(1.0 - self.fraction()))
            * libm::cos(std::f64::consts::TAU * self.fraction())
    }
}
