//! Guesses that must split the secrets alike. Of each such family the alphabetically first is
//! always kept, so leaving out the others changes no choice.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::packed::Packed;
use super::tally::Guesses;
use crate::engine::{Board, Code, Kind, Puzzle};

/// With fewer secrets, trying every guess is quicker than weeding them by the mirrors.
const MIRRORS_FROM_SECRETS: usize = 40;

/// A set of kinds, a bit for each.
type Kinds = u16;

/// What the guesses so far leave interchangeable.
#[derive(Clone)]
pub struct Symmetry {
    unguessed: Kinds,
    mirrors: Vec<Mirror>,
}

/// A shuffle of the places with a renaming of the guessed kinds, which turns each guess into itself.
#[derive(Clone, Copy)]
struct Mirror {
    from: [u8; Puzzle::MAX_PLACES],
    renamed: [Option<Kind>; Kind::COUNT],
}

/// Makes lists of guesses, and keeps those that many positions share.
pub struct GuessLists {
    board: Board,
    known: Mutex<FxHashMap<Alike, Arc<Guesses>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Alike {
    /// In no guess yet.
    unguessed: Kinds,
    /// In no secret that is left.
    absent: Kinds,
}

impl Symmetry {
    pub fn new(board: Board) -> Self {
        let orders = Board::sized(board.places() as u8, board.places() as u8).without_repeats();
        let mirror = |order: Code| Mirror {
            from: std::array::from_fn(|place| {
                order.get(place).map_or(0, |from| from.index() as u8)
            }),
            renamed: [None; Kind::COUNT],
        };
        // The first order changes nothing.
        let mirrors = orders.into_iter().flat_map(Board::codes).skip(1).map(mirror).collect();
        Self { unguessed: (1 << board.kind_count()) - 1, mirrors }
    }

    pub fn after(&self, guess: Code) -> Self {
        let keeps_guess = |mirror: &Mirror| {
            let mut renamed = mirror.renamed;
            for (place, &to) in guess.iter().enumerate() {
                let kind = guess[usize::from(mirror.from[place])];
                if renamed[kind.index()] != Some(to)
                    && (renamed[kind.index()].is_some() || renamed.contains(&Some(to)))
                {
                    return None;
                }
                renamed[kind.index()] = Some(to);
            }
            Some(Mirror { renamed, ..*mirror })
        };
        Self {
            unguessed: guess
                .iter()
                .fold(self.unguessed, |kinds, kind| kinds & !(1 << kind.index())),
            mirrors: self.mirrors.iter().filter_map(keeps_guess).collect(),
        }
    }
}

impl GuessLists {
    pub fn new(board: Board) -> Self {
        Self { board, known: Mutex::default() }
    }

    pub fn worth_trying(&self, symmetry: &Symmetry, secrets: &[Packed]) -> Arc<Guesses> {
        let present = secrets.iter().fold(0, |kinds, secret| kinds | secret.copies) as Kinds;
        let absent = !present & ((1 << self.board.kind_count()) - 1);
        let alike = Alike { unguessed: symmetry.unguessed & !absent, absent };
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known().get(&alike).cloned();
        let guesses = found.unwrap_or_else(|| {
            let mut guesses = Guesses::of(self.board, []);
            self.list(
                alike,
                &mut [Kind::FIRST; Puzzle::MAX_PLACES][..self.board.places()],
                0,
                0,
                &mut guesses,
            );
            known().entry(alike).or_insert(Arc::new(guesses)).clone()
        });
        if symmetry.mirrors.is_empty() || secrets.len() < MIRRORS_FROM_SECRETS {
            return guesses;
        }
        let is_first = |guess: &Code| {
            !symmetry.mirrors.iter().any(|mirror| self.mirrors_to_earlier(mirror, alike, guess))
        };
        Arc::new(Guesses::of(self.board, guesses.codes().filter(is_first)))
    }

    /// The codes that take interchangeable kinds in alphabetical order.
    fn list(
        &self,
        alike: Alike,
        code: &mut [Kind],
        place: usize,
        used: Kinds,
        guesses: &mut Guesses,
    ) {
        let first = |kinds: Kinds| kinds & kinds.wrapping_neg();
        let plain = ((1 << self.board.kind_count()) - 1) & !(alike.unguessed | alike.absent);
        let unused = first(alike.unguessed & !used);
        let mut allowed = match self.board.repeats() {
            true => plain | unused | used | first(alike.absent),
            false => plain & !used | unused | first(alike.absent & !used),
        };
        while let Some(kind) = Kind::new(allowed.trailing_zeros() as usize) {
            code[place] = kind;
            if place + 1 == code.len() {
                guesses.push(code);
            } else {
                self.list(alike, code, place + 1, used | first(allowed), guesses);
            }
            allowed &= allowed - 1;
        }
    }

    /// The first kind that could stand for this one, which is not among those `used` yet.
    fn first_alike(&self, alike: Alike, kind: Kind, used: Kinds) -> Kind {
        let family = match 1 << kind.index() {
            bit if alike.unguessed & bit != 0 => alike.unguessed & !used,
            bit if alike.absent & bit != 0 && self.board.repeats() => alike.absent,
            bit if alike.absent & bit != 0 => alike.absent & !used,
            bit => bit,
        };
        Kind::new(family.trailing_zeros() as usize).unwrap_or(kind)
    }

    fn mirrors_to_earlier(&self, mirror: &Mirror, alike: Alike, code: &[Kind]) -> bool {
        let (mut names, mut used) = ([None; Kind::COUNT], 0);
        for (&own, &from) in code.iter().zip(&mirror.from) {
            let kind = code[usize::from(from)];
            let kind = mirror.renamed[kind.index()].unwrap_or(kind);
            let kind =
                *names[kind.index()].get_or_insert_with(|| self.first_alike(alike, kind, used));
            if kind != own {
                return kind < own;
            }
            used |= 1 << kind.index();
        }
        false
    }
}
