//! Scores a guess against 64 secrets at a time, without vector instructions. Each fact has a word
//! with a bit for each secret that has it.

use super::packed::{FACTS, GREEN, Packed, SCORES, holds};
use crate::engine::{Puzzle, Rule};

const WIDTH: usize = u64::BITS as usize;

pub struct Block {
    all: u64,
    with_fact: [u64; FACTS],
}

/// For each count, the secrets that have just that many of something.
type ByCount = [u64; Puzzle::MAX_PLACES + 1];

pub fn blocks(secrets: &[Packed]) -> Vec<Block> {
    let block = |secrets: &[Packed]| {
        let mut block = Block { all: u64::MAX >> (WIDTH - secrets.len()), with_fact: [0; FACTS] };
        for (bit, secret) in secrets.iter().enumerate() {
            for &fact in secret.facts[..secret.code.len()].as_flattened() {
                block.with_fact[usize::from(fact)] |= 1 << bit;
            }
        }
        block
    };
    secrets.chunks(WIDTH).map(block).collect()
}

/// How many of the secrets get each score.
pub fn sizes(rule: Rule, guess: &Packed, blocks: &[Block]) -> [u32; SCORES] {
    // With a constant number of places the loops unroll.
    let by_places = [on::<1>, on::<2>, on::<3>, on::<4>, on::<5>, on::<6>];
    by_places[guess.code.len() - 1](rule, guess, blocks)
}

fn on<const PLACES: usize>(rule: Rule, guess: &Packed, blocks: &[Block]) -> [u32; SCORES] {
    let mut sizes = [0; SCORES];
    for Block { all, with_fact } in blocks {
        let of_sort = |sort: usize| -> [u64; PLACES] {
            std::array::from_fn(|place| with_fact[usize::from(guess.facts[place][sort])])
        };
        let green = of_sort(0);
        let hit = match rule {
            Rule::Standard => of_sort(1),
            Rule::Exact => green,
            Rule::Paper => std::array::from_fn(|place| {
                let kind = guess.code[place].index();
                let unmatched_at = |other: usize| with_fact[holds(other, kind)] & !green[other];
                (0..PLACES).map(unmatched_at).fold(green[place], |any, secrets| any | secrets)
            }),
        };
        let (greens, hits) = (by_count(*all, green), by_count(*all, hit));
        for (green, with_greens) in greens[..=PLACES].iter().enumerate() {
            for (hit, with_hits) in (green..).zip(&hits[green..=PLACES]) {
                let score = usize::from(GREEN) * green + if rule == Rule::Exact { 0 } else { hit };
                sizes[score] += (with_greens & with_hits).count_ones();
            }
        }
    }
    sizes
}

#[inline(always)]
fn by_count<const PLACES: usize>(all: u64, sets: [u64; PLACES]) -> ByCount {
    let mut with = ByCount::default();
    with[0] = all;
    for (seen, set) in sets.into_iter().enumerate() {
        for count in (1..seen + 2).rev() {
            with[count] = with[count] & !set | with[count - 1] & set;
        }
        with[0] &= !set;
    }
    with
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Board, Seed};

    #[test]
    fn they_count_as_scoring_each_pair_does() {
        let mut random = Seed(1).random(0);
        for places in 1..=Puzzle::MAX_PLACES as u8 {
            for rule in [Rule::Standard, Rule::Paper, Rule::Exact] {
                let board = Board::sized(places, 2 + random.below(9) as u8);
                let codes: Vec<_> =
                    (0..150).map(|_| Packed::new(board.random_code(&mut random))).collect();
                for guess in &codes {
                    let mut by_pairs = [0; SCORES];
                    codes.iter().for_each(|secret| by_pairs[guess.score(rule, secret)] += 1);
                    assert_eq!(sizes(rule, guess, &blocks(&codes)), by_pairs);
                }
            }
        }
    }
}
