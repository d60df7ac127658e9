//! The static game: every guess is made before any feedback, and together they must tell all secrets apart.

use rustc_hash::FxHashMap;

use super::packed::{Packed, scores};
use super::symmetry::{GuessLists, Symmetry};
use crate::engine::seed::Random;
use crate::engine::{Board, Code, Puzzle, Seed};

pub const MOST_CHECKED: u64 = 1_000_000;
pub const MOST_SEARCHED: u64 = 5040;
/// Scores to look up, for finding a smaller set and again for proving that there is none.
const WORK: u64 = 600_000_000;
const MOST_SWAPS: usize = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub guesses: Vec<Code>,
    /// Whether it is proved that no fewer will do.
    pub minimal: bool,
}

/// The first two secrets that get the same feedback from every guess.
pub fn confused(board: Board, guesses: &[Code]) -> Option<[Code; 2]> {
    let mut first_with = FxHashMap::default();
    board.codes().find_map(|secret| {
        let feedback: Box<[_]> =
            guesses.iter().map(|&guess| board.rule().score(guess, secret)).collect();
        first_with.insert(feedback, secret).map(|earlier| [earlier, secret])
    })
}

pub fn can_search(board: Board) -> bool {
    board.places() <= Puzzle::MAX_PLACES && board.code_count() <= MOST_SEARCHED
}

/// Builds a set greedily, and then drops a guess and mends the rest by swaps for as long as that works.
pub fn search(board: Board, progress: &dyn Fn(f64)) -> Found {
    let codes: Vec<_> = board.codes().map(Packed::new).collect();
    let row = |guess: &Packed| {
        codes.iter().map(|secret| guess.score(board.rule(), secret) as u8).collect()
    };
    let mut search = Search {
        table: codes.iter().map(row).collect(),
        scores: scores(board).len(),
        random: Seed(0).random(0),
        work: 0,
        progress,
    };
    let mut best = Vec::new();
    while let groups = search.groups(&best)
        && !groups.is_empty()
    {
        best.push(search.best_guess(&groups, None).0);
    }
    let openings = GuessLists::new(board).worth_trying(&Symmetry::new(board), &codes);
    let openings: Vec<_> = openings
        .codes()
        .filter_map(|code| codes.binary_search_by_key(&code, |known| known.code).ok())
        .collect();
    let minimal = loop {
        let smaller = search.mended(best[1..].to_vec());
        search.work = search.work.max(if smaller.is_some() { 0 } else { WORK });
        match smaller.map_or_else(
            || search.complete(&search.groups(&[]), &openings, best.len() - 1, true),
            |set| Ok(Some(set)),
        ) {
            Ok(Some(smaller)) => best = smaller,
            Ok(None) => break true,
            Err(OutOfWork) => break false,
        }
    };
    best.sort_unstable();
    Found { guesses: best.into_iter().map(|index| codes[index].code).collect(), minimal }
}

struct Search<'a> {
    /// By guess and secret.
    table: Vec<Vec<u8>>,
    scores: usize,
    random: Random,
    work: u64,
    progress: &'a dyn Fn(f64),
}

struct OutOfWork;

/// Secrets that are not told apart yet, two or more in each.
type Groups = Vec<Vec<u16>>;

impl Search<'_> {
    fn groups(&self, guesses: &[usize]) -> Groups {
        guesses.iter().fold(vec![(0..self.table.len() as u16).collect()], |groups, &guess| {
            self.split(&groups, guess)
        })
    }

    fn split(&self, groups: &Groups, guess: usize) -> Groups {
        let score = |secret: &u16| self.table[guess][usize::from(*secret)];
        let mut parts = Vec::new();
        for mut group in groups.iter().cloned() {
            group.sort_unstable_by_key(score);
            parts.extend(
                group
                    .chunk_by(|one, other| score(one) == score(other))
                    .filter(|part| part.len() > 1)
                    .map(<[u16]>::to_vec),
            );
        }
        parts
    }

    /// How many secrets of the group would still share their feedback with an earlier one.
    fn surplus(&self, group: &[u16], guess: usize) -> usize {
        let row = &self.table[guess];
        group.len()
            - group
                .iter()
                .fold(0u64, |seen, &secret| seen | 1 << row[usize::from(secret)])
                .count_ones() as usize
    }

    fn spend(&mut self, work: usize) {
        self.work += work as u64;
        (self.progress)(self.work as f64 / (2 * WORK) as f64);
    }

    /// One of those with the least surplus, and that surplus.
    fn best_guess(&mut self, groups: &Groups, barred: Option<usize>) -> (usize, usize) {
        self.spend(self.table.len() * groups.iter().map(Vec::len).sum::<usize>());
        let start = self.random.below(self.table.len());
        let count = self.table.len();
        let guesses = (start..count).chain(0..start).filter(|&guess| Some(guess) != barred);
        let rated = guesses
            .map(|guess| (guess, groups.iter().map(|group| self.surplus(group, guess)).sum()));
        rated.min_by_key(|&(_, surplus)| surplus).unwrap_or((0, usize::MAX))
    }

    fn mended(&mut self, mut guesses: Vec<usize>) -> Option<Vec<usize>> {
        for _ in 0..if guesses.is_empty() { 0 } else { MOST_SWAPS } {
            let dropped = guesses.swap_remove(self.random.below(guesses.len()));
            // Now and then the guess may not come back, which gets the search out of a rut.
            let barred = (self.random.below(4) == 0).then_some(dropped);
            let (guess, surplus) = self.best_guess(&self.groups(&guesses), barred);
            guesses.push(guess);
            if surplus == 0 || self.work >= WORK {
                return (surplus == 0).then_some(guesses);
            }
        }
        None
    }

    /// Tries every way to tell the groups apart with `left` more guesses, the first from `choices`.
    fn complete(
        &mut self,
        groups: &Groups,
        choices: &[usize],
        left: usize,
        is_first: bool,
    ) -> Result<Option<Vec<usize>>, OutOfWork> {
        let largest = groups.iter().map(Vec::len).max().unwrap_or(0);
        if largest == 0 || largest > self.scores.saturating_pow(left as u32) {
            return Ok((largest == 0).then(Vec::new));
        }
        if left == 1 {
            self.spend(choices.len() * (groups[0].len() + 4));
            let settles =
                |&&guess: &&usize| groups.iter().all(|group| self.surplus(group, guess) == 0);
            return Ok(choices.iter().find(settles).map(|&guess| vec![guess]));
        }
        let all: Vec<_> = (0..if is_first { self.table.len() } else { 0 }).collect();
        for (index, &guess) in choices.iter().enumerate() {
            // Splitting costs as much as some twenty look-ups a secret.
            self.spend(20 * groups.iter().map(Vec::len).sum::<usize>());
            if self.work > 2 * WORK {
                return Err(OutOfWork);
            }
            let later = if is_first { &all } else { &choices[index + 1..] };
            if let Some(rest) = self.complete(&self.split(groups, guess), later, left - 1, false)? {
                return Ok(Some([rest, vec![guess]].concat()));
            }
        }
        Ok(None)
    }
}
