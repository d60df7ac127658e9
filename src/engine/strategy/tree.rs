//! A strategy's guess in every position that it can reach.

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "cli")]
use rayon::prelude::*;

use super::chooser::Chooser;
use super::optimal::Search;
use super::packed::{Packed, split};
use super::symmetry::Symmetry;
use super::{Method, TooLarge};
use crate::engine::{Board, Code, Feedback};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub guess: Code,
    /// Whether the guess can be the secret here.
    pub wins: bool,
    pub next: Vec<(Feedback, Tree)>,
}

struct Grower<'a> {
    chooser: Chooser,
    found: AtomicU64,
    progress: &'a (dyn Fn(f64) + Sync),
}

impl Tree {
    /// An `opening`, which must be a code of the board, replaces the method's first guess. `progress` is
    /// told the share that is done. The optimal search uses one thread.
    pub fn new(
        board: Board,
        method: Method,
        opening: Option<Code>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Self, TooLarge> {
        method.check(board)?;
        let secrets: Vec<_> = board.codes().map(Packed::new).collect();
        let symmetry = Symmetry::new(board);
        if method == Method::Optimal {
            return Ok(Self::optimal(
                board,
                &mut Search::new(board, progress),
                &symmetry,
                &secrets,
                opening,
            ));
        }
        let grower = Grower {
            chooser: Chooser::new(board, method, secrets.len()),
            found: AtomicU64::new(0),
            progress,
        };
        Ok(grower.grow(&symmetry, &secrets, opening))
    }

    fn optimal(
        board: Board,
        search: &mut Search,
        symmetry: &Symmetry,
        secrets: &[Packed],
        given: Option<Code>,
    ) -> Self {
        let guess = given.map_or_else(|| search.choose(symmetry, secrets), Packed::new);
        let parts = split(board.rule(), &guess, secrets);
        let symmetry = symmetry.after(guess.code);
        let next =
            parts.iter().map(|part| Self::optimal(board, search, &symmetry, part, None)).collect();
        Self::joined(board, &guess, secrets, &parts, next)
    }

    fn joined(
        board: Board,
        guess: &Packed,
        secrets: &[Packed],
        parts: &[Vec<Packed>],
        next: Vec<Self>,
    ) -> Self {
        let dots = parts.iter().map(|part| board.rule().score(guess.code, part[0].code));
        Self {
            guess: guess.code,
            wins: parts.iter().map(Vec::len).sum::<usize>() < secrets.len(),
            next: dots.zip(next).collect(),
        }
    }

    /// How many secrets take one guess, two guesses, and so on.
    pub fn histogram(&self) -> Vec<u64> {
        let (mut histogram, mut level) = (Vec::new(), vec![self]);
        while !level.is_empty() {
            histogram.push(level.iter().filter(|tree| tree.wins).count() as u64);
            level = level.iter().flat_map(|tree| &tree.next).map(|(_, tree)| tree).collect();
        }
        histogram
    }
}

/// Over all secrets of a [`Tree::histogram`].
pub fn total_guesses(histogram: &[u64]) -> u64 {
    (1..).zip(histogram).map(|(guesses, secrets)| guesses * secrets).sum()
}

impl Grower<'_> {
    /// Smaller positions are not worth a thread, or a word about progress.
    const LARGE: usize = 64;

    fn grow(&self, symmetry: &Symmetry, secrets: &[Packed], given: Option<Code>) -> Tree {
        if let [only] = secrets {
            return Tree { guess: only.code, wins: true, next: Vec::new() };
        }
        let board = self.chooser.tally.board;
        let guess = given.map_or_else(|| self.chooser.choose(symmetry, secrets), Packed::new);
        let parts = split(board.rule(), &guess, secrets);
        let symmetry = symmetry.after(guess.code);
        let grow = |part: &Vec<Packed>| self.grow(&symmetry, part, None);
        if secrets.len() < Self::LARGE {
            return Tree::joined(board, &guess, secrets, &parts, parts.iter().map(grow).collect());
        }
        #[cfg(feature = "cli")]
        let next = parts.par_iter().map(grow).collect();
        #[cfg(not(feature = "cli"))]
        let next = parts.iter().map(grow).collect();
        let done =
            parts.iter().map(Vec::len).filter(|&size| size < Self::LARGE).sum::<usize>() as u64;
        (self.progress)(
            (self.found.fetch_add(done, Ordering::Relaxed) + done) as f64
                / board.code_count() as f64,
        );
        Tree::joined(board, &guess, secrets, &parts, next)
    }
}
