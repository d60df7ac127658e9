//! The fewest guesses in all, by branch and bound. A set's cost is the guesses summed over its secrets.
//!
//! If no guess splits a set into more than k parts besides the winning one, none splits a subset
//! further. So at best one secret takes one guess, k take two, k² take three, and so on. Guesses are
//! tried in the order of that bound, and their parts' bounds are sharpened before any part is solved.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::chooser::fold;
use super::packed::{Packed, split};
use super::symmetry::{GuessLists, Symmetry};
use super::tally::{Batch, Guesses, Judge, Sizes, Tally};
use crate::engine::{Board, Code};

pub struct Search<'a> {
    tally: Tally,
    lists: GuessLists,
    known: FxHashMap<Box<[u64]>, Known>,
    progress: &'a dyn Fn(f64),
}

#[derive(Clone, Copy)]
struct Known {
    cost: u32,
    /// With a guess, the cost is exact. Without, it is a lower bound.
    guess: Option<Packed>,
}

/// The guesses whose bounds are under a limit.
struct Ranking {
    count: u32,
    branching: u32,
    limit: u32,
    ranked: Vec<(u32, Code)>,
    /// The lowest bound among those left out.
    rest: u32,
    /// What is seen of the branching, which holds for every subset.
    most_parts: u32,
}

/// A part that is not solved yet, with a lower bound.
struct Open {
    secrets: Vec<Packed>,
    cost: u32,
    ranking: Option<Ranking>,
}

#[inline(always)]
fn bound(size: u32, branching: u32) -> u32 {
    let [one, two, three] = [1, 1 + branching, 1 + branching + branching * branching];
    size + size.saturating_sub(one) + size.saturating_sub(two) + size.saturating_sub(three)
}

fn key(secrets: &[Packed]) -> Box<[u64]> {
    secrets.iter().map(|secret| secret.cells).collect()
}

impl<'a> Search<'a> {
    pub fn new(board: Board, progress: &'a dyn Fn(f64)) -> Self {
        Self {
            tally: Tally::new(board),
            lists: GuessLists::new(board),
            known: FxHashMap::default(),
            progress,
        }
    }

    pub fn choose(&mut self, symmetry: &Symmetry, secrets: &[Packed]) -> Packed {
        let branching = self.tally.scores.len() as u32 - 1;
        let known = self.look_up(secrets, branching);
        let guess = known.guess.or_else(|| {
            let ranking = self.rank(symmetry, secrets, branching, u32::MAX);
            self.solve(symmetry, secrets, ranking, u32::MAX, true).guess
        });
        guess.unwrap_or(secrets[0])
    }

    /// What can be said without trying every guess.
    fn look_up(&mut self, secrets: &[Packed], branching: u32) -> Known {
        let count = secrets.len() as u32;
        let least = Known { cost: bound(count, branching), guess: None };
        if count <= 2 {
            return Known { guess: Some(secrets[0]), ..least };
        }
        if count > branching + 2 {
            return self.known.get(&key(secrets)).copied().unwrap_or(least);
        }
        // A possible guess that tells all apart cannot be beaten, nor then one that confuses two.
        let mut best = (0, secrets[0]);
        for guess in secrets {
            let seen = secrets.iter().fold(0u64, |seen, secret| {
                seen | 1 << guess.score(self.tally.board.rule(), secret)
            });
            if seen.count_ones() > best.0 {
                best = (seen.count_ones(), *guess);
            }
            if best.0 == count {
                break;
            }
        }
        match count - best.0 {
            confused @ (0 | 1) => Known { cost: 2 * count - 1 + confused, guess: Some(best.1) },
            _ => self
                .known
                .get(&key(secrets))
                .copied()
                .unwrap_or(Known { cost: 2 * count, guess: None }),
        }
    }

    fn rank(&self, symmetry: &Symmetry, secrets: &[Packed], branching: u32, limit: u32) -> Ranking {
        let mut ranking = Ranking {
            count: secrets.len() as u32,
            branching,
            limit,
            ranked: Vec::new(),
            rest: u32::MAX,
            most_parts: 0,
        };
        let guesses: &Guesses = &self.lists.worth_trying(symmetry, secrets);
        self.tally.scan(guesses, secrets, &mut ranking);
        ranking
    }

    /// Exact if that is under `limit`, or else a bound of at least `limit`.
    fn solve(
        &mut self,
        symmetry: &Symmetry,
        secrets: &[Packed],
        ranking: Ranking,
        limit: u32,
        is_top: bool,
    ) -> Known {
        let Ranking { ranked, rest, most_parts, .. } = ranking;
        let mut order: Vec<_> =
            ranked.iter().zip(0u32..).map(|(&(bound, _), index)| (bound, index)).collect();
        order.sort_unstable();
        let mut best = Known { cost: limit, guess: None };
        let mut least = rest;
        for (tried, &(bound, index)) in order.iter().enumerate() {
            if bound >= best.cost {
                least = least.min(bound);
                break;
            }
            if is_top {
                (self.progress)(tried as f64 / order.len() as f64);
            }
            let guess = &Packed::new(ranked[index as usize].1);
            let cost = self.cost_of(symmetry, secrets, guess, most_parts, best.cost);
            least = least.min(cost);
            if cost < best.cost {
                best = Known { cost, guess: Some(*guess) };
            }
        }
        best.cost = least;
        self.known.insert(key(secrets), best);
        best
    }

    /// Exact if that is under `limit`, or else a bound of at least `limit`.
    fn cost_of(
        &mut self,
        symmetry: &Symmetry,
        secrets: &[Packed],
        guess: &Packed,
        branching: u32,
        limit: u32,
    ) -> u32 {
        let parts = split(self.tally.board.rule(), guess, secrets);
        let mut total = secrets.len() as u32
            + parts.iter().map(|part| bound(part.len() as u32, branching)).sum::<u32>();
        let mut open = Vec::new();
        for secrets in parts {
            if total >= limit {
                return total;
            }
            let least = bound(secrets.len() as u32, branching);
            let Known { cost, guess } = self.look_up(&secrets, branching);
            total += cost.saturating_sub(least);
            open.extend(guess.is_none().then_some(Open {
                secrets,
                cost: cost.max(least),
                ranking: None,
            }));
        }
        open.sort_by_key(|part| std::cmp::Reverse(part.secrets.len()));
        let symmetry = symmetry.after(guess.code);
        for part in &mut open {
            if total >= limit {
                return total;
            }
            let ranking =
                self.rank(&symmetry, &part.secrets, branching, limit - (total - part.cost));
            let least = ranking
                .ranked
                .iter()
                .fold(ranking.rest, |least, &(bound, _)| least.min(bound))
                .max(part.cost);
            if least > part.cost {
                self.known.insert(key(&part.secrets), Known { cost: least, guess: None });
            }
            total += least - part.cost;
            (part.cost, part.ranking) = (least, Some(ranking));
        }
        for Open { secrets, cost, ranking } in open.into_iter().rev() {
            let Some(ranking) = ranking.filter(|_| total < limit) else { break };
            total += self
                .solve(&symmetry, &secrets, ranking, limit - (total - cost), false)
                .cost
                .saturating_sub(cost);
        }
        total
    }
}

impl Judge for Ranking {
    #[inline(always)]
    fn judge(&mut self, guesses: Batch, parts: &[Sizes]) -> ControlFlow<()> {
        let losing = &parts[..parts.len() - 1];
        let branching = self.branching;
        // The bound in the lower half, and the number of parts in the upper.
        let sums =
            fold(losing, |sum: u32, size| sum + bound(size, branching) + (size.min(1) << 16));
        for (lane, &sum) in sums[..guesses.count].iter().enumerate() {
            let bound = self.count + u32::from(sum as u16);
            let part_count = (sum >> 16) as u32;
            self.most_parts = self.most_parts.max(part_count);
            let splits = part_count + parts[losing.len()][lane] > 1;
            if bound >= self.limit {
                self.rest = self.rest.min(bound);
            } else if splits {
                self.ranked.push((bound, guesses.code(lane)));
            }
        }
        ControlFlow::Continue(())
    }
}
