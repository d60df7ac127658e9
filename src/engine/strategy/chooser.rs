//! The next guess of a strategy that looks one move ahead.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::packed::Packed;
use super::symmetry::{GuessLists, Symmetry};
use super::tally::{Batch, Guesses, Judge, LANES, Sizes, Tally};
use super::{Method, colours_first};
use crate::engine::{Board, Code};

pub struct Chooser {
    pub tally: Tally,
    pub lists: GuessLists,
    method: Method,
    /// n·log n for each size of part, if the method needs it.
    entropies: Vec<u64>,
}

/// The best guess so far. Lower costs are better.
struct Leader<'a> {
    method: Method,
    entropies: &'a [u64],
    best: (u64, Code),
    /// No guess costs less.
    ideal: u64,
}

impl Chooser {
    pub fn new(board: Board, method: Method, most_secrets: usize) -> Self {
        let entropies =
            if method == Method::Entropy { entropies(most_secrets) } else { Vec::new() };
        Self { tally: Tally::new(board), lists: GuessLists::new(board), method, entropies }
    }

    /// `secrets` are those still possible, in alphabetical order.
    pub fn choose(&self, symmetry: &Symmetry, secrets: &[Packed]) -> Packed {
        let all = || self.lists.worth_trying(symmetry, secrets);
        let board = self.tally.board;
        // With many secrets it pays to weed the possible guesses too.
        if secrets.len() > 8 * LANES && self.method != Method::Simple {
            let (all, mut rest) = (all(), secrets.iter().peekable());
            let is_possible = |guess: &Code| {
                while rest.next_if(|secret| secret.code[..] < guess[..]).is_some() {}
                rest.peek().is_some_and(|secret| secret.code == *guess)
            };
            return self.choose_among(
                secrets,
                &Guesses::of(board, all.codes().filter(is_possible)),
                || all.clone(),
            );
        }
        self.choose_among(
            secrets,
            &Guesses::of(board, secrets.iter().map(|secret| secret.code)),
            all,
        )
    }

    /// The best of `possible`, unless one of the `others` is better still.
    pub fn choose_among(
        &self,
        secrets: &[Packed],
        possible: &Guesses,
        others: impl Fn() -> Arc<Guesses>,
    ) -> Packed {
        if secrets.len() <= 2 || self.method == Method::Simple {
            return secrets[0];
        }
        if self.method == Method::ColoursFirst {
            let others = others();
            if let Some(guess) = colours_first::choose(
                self.tally.board.rule(),
                secrets,
                possible.codes().chain(others.codes()),
            ) {
                return guess;
            }
        }
        let mut leader = Leader {
            method: self.method,
            entropies: &self.entropies,
            best: (u64::MAX, secrets[0].code),
            ideal: 0,
        };
        let count = secrets.len() as u32;
        let parts = self.tally.scores.len() as u32;
        // One secret is the guess itself, and the others are spread evenly.
        let even = (0..parts - 1).map(|part| (count - 1 + part) / (parts - 1)).chain([1]);
        leader.ideal = leader.costs(&even.map(|size| [size; LANES]).collect::<Vec<_>>())[0];
        self.tally.scan(possible, secrets, &mut leader);
        if leader.best.0 > leader.ideal {
            self.tally.scan(&others(), secrets, &mut leader);
        }
        Packed::new(leader.best.1)
    }
}

impl Leader<'_> {
    #[inline(always)]
    fn costs(&self, parts: &[Sizes]) -> [u64; LANES] {
        match self.method {
            Method::Knuth => fold(parts, |cost: u32, size| cost.max(size)),
            Method::MostParts => fold(parts, |cost: u32, size| cost + u32::from(size == 0)),
            Method::Entropy => fold(parts, |cost: u64, size| cost + self.entropies[size as usize]),
            _ => fold(parts, |cost: u64, size| cost + u64::from(size) * u64::from(size)),
        }
    }
}

#[inline(always)]
pub fn fold<Cost: Copy + Default + Into<u64>>(
    parts: &[Sizes],
    add: impl Fn(Cost, u32) -> Cost,
) -> [u64; LANES] {
    let mut costs = [Cost::default(); LANES];
    let mut wide = [0; LANES];
    for sizes in parts {
        for (cost, &size) in costs.iter_mut().zip(sizes) {
            *cost = add(*cost, size);
        }
    }
    for (wide, cost) in wide.iter_mut().zip(costs) {
        *wide = cost.into();
    }
    wide
}

impl Judge for Leader<'_> {
    #[inline(always)]
    fn judge(&mut self, guesses: Batch, parts: &[Sizes]) -> ControlFlow<()> {
        let costs = self.costs(parts);
        if costs.iter().fold(false, |better, &cost| better | (cost < self.best.0)) {
            for (lane, &cost) in costs[..guesses.count].iter().enumerate() {
                if cost < self.best.0 {
                    self.best = (cost, guesses.code(lane));
                }
            }
        }
        if self.best.0 <= self.ideal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// In fixed point, with each logarithm the sum of its prime factors', so that equal entropies tie exactly.
fn entropies(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for prime in 2..=most {
        if logs[prime] == 0 {
            let log = (libm::log2(prime as f64) * (1u64 << 36) as f64) as u64;
            for power in std::iter::successors(Some(prime), |power| power.checked_mul(prime))
                .take_while(|&power| power <= most)
            {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    (0..).zip(logs).map(|(size, log)| size * log).collect()
}
