//! Scores 32 guesses in one vector. Each fact becomes a row of 32 bytes, and a secret's scores are
//! the sum of its facts' rows. The loops are written so that the compiler makes vector code of them,
//! once for each instruction set, and `pulp` picks one at run time.

use super::packed::{FACTS, GREEN, Packed, exceeds, holds};
use super::tally::{Guesses, Judge, LANES, Sizes, Tally, Tile};
use crate::engine::Rule;

type Row = [u8; LANES];

/// As many as a byte can count.
const SECRETS_AT_ONCE: usize = 255;
/// Scores that are counted in one pass, each in a register.
const SCORES_AT_ONCE: usize = 7;

struct Scan<'a, J> {
    tally: &'a Tally,
    guesses: &'a Guesses,
    secrets: &'a [Packed],
    judge: &'a mut J,
}

pub fn scan(tally: &Tally, guesses: &Guesses, secrets: &[Packed], judge: &mut impl Judge) {
    pulp::Arch::new().dispatch(Scan { tally, guesses, secrets, judge });
}

impl<J: Judge> pulp::WithSimd for Scan<'_, J> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        match self.tally.board.places() {
            1 => self.run::<1>(),
            2 => self.run::<2>(),
            3 => self.run::<3>(),
            4 => self.run::<4>(),
            5 => self.run::<5>(),
            _ => self.run::<6>(),
        }
    }
}

impl<J: Judge> Scan<'_, J> {
    #[inline(always)]
    fn run<const PLACES: usize>(self) {
        let Self { tally, guesses, secrets, judge } = self;
        let mut wanted = [u8::MAX; 4 * SCORES_AT_ONCE];
        wanted[..tally.scores.len()].copy_from_slice(&tally.scores);
        let wanted =
            &wanted.as_chunks::<SCORES_AT_ONCE>().0[..tally.scores.len().div_ceil(SCORES_AT_ONCE)];
        let mut facts = [[0; LANES]; FACTS];
        let mut rows = vec![[0; LANES]; secrets.len().min(SECRETS_AT_ONCE)];
        let mut parts = [[[0; LANES]; SCORES_AT_ONCE]; 4];
        for batch in guesses.batches() {
            spread::<PLACES>(tally, batch.tile, &mut facts);
            for (round, secrets) in secrets.chunks(SECRETS_AT_ONCE).enumerate() {
                for (row, secret) in rows.iter_mut().zip(secrets) {
                    *row = score::<PLACES>(&facts, secret);
                }
                for (wanted, parts) in wanted.iter().zip(&mut parts) {
                    count(&rows[..secrets.len()], wanted, parts, round == 0);
                }
            }
            if judge.judge(batch, &parts.as_flattened()[..tally.scores.len()]).is_break() {
                return;
            }
        }
    }
}

#[inline(always)]
fn lanes(value: impl Fn(usize) -> u8) -> Row {
    let mut row = [0; LANES];
    for (lane, byte) in row.iter_mut().enumerate() {
        *byte = value(lane);
    }
    row
}

/// What each fact adds to each guess's score.
#[inline(always)]
fn spread<const PLACES: usize>(tally: &Tally, tile: &Tile, facts: &mut [Row; FACTS]) {
    let hit = u8::from(tally.board.rule() != Rule::Exact);
    for kind in tally.board.kinds().map(|kind| kind.index()) {
        let mut copies = [0; LANES];
        for (place, kinds) in tile.iter().enumerate().take(PLACES) {
            let here = lanes(|lane| u8::from(kinds[lane].index() == kind));
            facts[holds(place, kind) % FACTS] = lanes(|lane| GREEN * here[lane]);
            copies = lanes(|lane| copies[lane] + here[lane]);
        }
        for times in 0..PLACES {
            facts[exceeds(kind, times) % FACTS] =
                lanes(|lane| if copies[lane] as i8 > times as i8 { hit } else { 0 });
        }
    }
}

#[inline(always)]
fn score<const PLACES: usize>(facts: &[Row; FACTS], secret: &Packed) -> Row {
    let mut sum = [0; LANES];
    for &fact in secret.facts[..PLACES].as_flattened() {
        let row = &facts[usize::from(fact) % FACTS];
        sum = lanes(|lane| sum[lane] + row[lane]);
    }
    sum
}

#[inline(always)]
fn count(
    rows: &[Row],
    wanted: &[u8; SCORES_AT_ONCE],
    parts: &mut [Sizes; SCORES_AT_ONCE],
    is_first: bool,
) {
    let mut counts = [[0; LANES]; SCORES_AT_ONCE];
    for row in rows {
        for (count, &score) in counts.iter_mut().zip(wanted) {
            *count = lanes(|lane| count[lane] + u8::from(row[lane] == score));
        }
    }
    for (part, count) in parts.iter_mut().zip(&counts) {
        for (size, &count) in part.iter_mut().zip(count) {
            *size = u32::from(count) + if is_first { 0 } else { *size };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::super::tally::Batch;
    use super::*;

    impl Judge for Vec<Vec<u32>> {
        fn judge(&mut self, guesses: Batch, parts: &[Sizes]) -> ControlFlow<()> {
            self.extend(
                (0..guesses.count).map(|lane| parts.iter().map(|part| part[lane]).collect()),
            );
            ControlFlow::Continue(())
        }
    }

    #[test]
    fn vectors_and_pairs_count_alike() {
        for board in ["1x10", "2x7", "3x10", "4x5n", "4x4e", "5x4", "6x3"] {
            let tally = Tally::new(board.parse().unwrap());
            let codes: Vec<_> = tally.board.codes().map(Packed::new).collect();
            let guesses = Guesses::of(tally.board, tally.board.codes());
            let mut ours = Vec::new();
            let mut theirs = Vec::new();
            scan(&tally, &guesses, &codes, &mut ours);
            tally.scan_pairs(&guesses, &codes, &mut theirs);
            assert!(
                ours == theirs
                    && ours.iter().all(|sizes| sizes.iter().sum::<u32>() as usize == codes.len()),
                "{board}"
            );
        }
    }
}
