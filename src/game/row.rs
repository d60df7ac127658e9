//! The answer while the player builds it.

use super::notice::Notice;
use crate::engine::{Board, Code, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A press on a flower, which goes to the [next place](Row::next_place).
    Append(Kind),
    /// A flower dragged to a place.
    Put(usize, Kind),
    /// A flower dragged from one place to another.
    Swap(usize, usize),
    /// A press on a place. One that is empty already takes the next flower.
    Empty(usize),
    /// A flower's key, which fills the cursor's place.
    Type(Kind),
    Backspace,
    Delete,
    Left,
    Right,
    NextKind,
    PreviousKind,
}

/// Where a drag began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dragged {
    Flower(Kind),
    Place(usize),
}

impl Dragged {
    /// What letting go over this place, or over none, does. It `stayed` if it never left its button.
    pub fn dropped(self, place: Option<usize>, stayed: bool) -> Option<Edit> {
        match (self, place) {
            // A small child's press often slides a little.
            (Self::Flower(kind), _) if stayed => Some(Edit::Append(kind)),
            (Self::Flower(kind), place) => Some(Edit::Put(place?, kind)),
            (Self::Place(from), Some(to)) => (from != to).then_some(Edit::Swap(from, to)),
            (Self::Place(from), None) => Some(Edit::Empty(from)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    board: Board,
    places: Vec<Option<Kind>>,
    /// Where the arrow keys have gone, or the empty place that was pressed. Otherwise
    /// the cursor is at the first empty place.
    chosen: Option<usize>,
}

impl Row {
    pub fn new(board: Board) -> Self {
        Self { board, places: vec![None; board.places()], chosen: None }
    }

    pub fn places(&self) -> &[Option<Kind>] {
        &self.places
    }

    pub fn cursor(&self) -> Option<usize> {
        self.chosen.or_else(|| self.first_empty())
    }

    /// Where a pressed flower goes: the cursor's place if that is empty, or else the first that is.
    pub fn next_place(&self) -> Option<usize> {
        self.chosen.filter(|&place| self.places[place].is_none()).or_else(|| self.first_empty())
    }

    /// The flowers that would move if they were pressed again.
    pub fn used(&self) -> Vec<Kind> {
        self.places.iter().flatten().copied().filter(|_| !self.board.repeats()).collect()
    }

    fn first_empty(&self) -> Option<usize> {
        self.places.iter().position(Option::is_none)
    }

    /// The finished row.
    pub fn code(&self) -> Option<Code> {
        Code::new(&self.places.iter().copied().collect::<Option<Vec<_>>>()?).ok()
    }

    /// Returns what to tell the player, or None if the edit names no place or flower of the board.
    pub fn apply(&mut self, edit: Edit) -> Option<Notice> {
        let last = self.places.len() - 1;
        let here = self.cursor().unwrap_or(last);
        let (place, chosen) = match edit {
            Edit::Append(kind) | Edit::Type(kind) => {
                let typed = matches!(edit, Edit::Type(_));
                let place = if typed { self.cursor() } else { self.next_place() };
                let Some(place) = place else { return Some(Notice::RowFull) };
                let moves_on = typed && self.chosen.is_some() && place < last;
                (self.put(place, Some(kind))?, moves_on.then_some(place + 1))
            }
            Edit::Put(place, kind) => (self.put(place, Some(kind))?, None),
            Edit::Swap(from, to) => {
                (from.max(to) <= last).then(|| self.places.swap(from, to))?;
                (to, None)
            }
            Edit::Empty(place) => {
                let was_empty = self.places.get(place)?.is_none();
                (self.put(place, None)?, was_empty.then_some(place))
            }
            Edit::Backspace => {
                let filled = self.places[..=here].iter().rposition(Option::is_some);
                (self.put(filled.unwrap_or(here), None)?, self.chosen.and(filled))
            }
            Edit::Delete => (self.put(here, None)?, self.chosen),
            Edit::Left | Edit::Right => {
                let place = match (edit, self.cursor()) {
                    (_, None) => last,
                    (Edit::Left, _) => here.saturating_sub(1),
                    _ => last.min(here + 1),
                };
                (place, Some(place))
            }
            Edit::NextKind => (self.cycle(here, self.board.kinds().collect())?, Some(here)),
            Edit::PreviousKind => {
                let mut kinds: Vec<_> = self.board.kinds().collect();
                kinds.reverse();
                (self.cycle(here, kinds)?, Some(here))
            }
        };
        self.chosen = chosen;
        Some(Notice::Place(place))
    }

    /// Without repeats, a flower that already stands elsewhere moves here.
    fn put(&mut self, place: usize, kind: Option<Kind>) -> Option<usize> {
        let unknown = kind.is_some_and(|kind| kind.index() >= self.board.kind_count());
        if unknown || place >= self.places.len() {
            return None;
        }
        if !self.board.repeats() {
            self.places.iter_mut().filter(|other| **other == kind).for_each(|other| *other = None);
        }
        self.places[place] = kind;
        Some(place)
    }

    fn cycle(&mut self, place: usize, mut kinds: Vec<Kind>) -> Option<usize> {
        let current = self.places[place];
        // Passing over flowers in use keeps the other places as they are.
        kinds.retain(|&kind| {
            self.board.repeats() || current == Some(kind) || !self.places.contains(&Some(kind))
        });
        let next = kinds.iter().position(|&kind| Some(kind) == current).map_or(0, |at| at + 1);
        self.put(place, Some(kinds[next % kinds.len()]))
    }
}
