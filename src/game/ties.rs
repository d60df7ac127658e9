//! Which dot a flower of a row must get, as far as that is known.

use crate::engine::bunch::Bunch;
use crate::engine::explain::Known;
use crate::engine::grid::Grid;
use crate::engine::{Clue, Kind, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Orange,
    Red,
    GreenOrOrange,
}

/// A line from a flower to a dot of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub place: usize,
    pub colour: Colour,
    /// Counting the greens, then the oranges, then the reds.
    pub dot: usize,
}

/// For those of `flowers` whose colour follows from `known`.
pub fn of(clue: Clue, rule: Rule, known: Known, flowers: Grid) -> Vec<Tie> {
    let dots = clue.feedback;
    let colours =
        [(Colour::Green, dots.green), (Colour::Orange, dots.orange), (Colour::Red, dots.red)];
    let mut free: Vec<_> =
        colours.into_iter().flat_map(|(colour, count)| vec![Some(colour); count.into()]).collect();
    let mut ties = Vec::new();
    for colour in [Colour::Green, Colour::Orange, Colour::Red, Colour::GreenOrOrange] {
        let suits = |dot: &Option<Colour>| match colour {
            Colour::GreenOrOrange => matches!(dot, Some(Colour::Green | Colour::Orange)),
            _ => *dot == Some(colour),
        };
        for (place, kind) in (flowers & Grid::of_code(clue.guess)).cells() {
            if colour_of(clue, rule, known, place, kind) == Some(colour)
                && let Some(dot) = free.iter().position(suits)
            {
                free[dot] = None;
                ties.push(Tie { place, colour, dot });
            }
        }
    }
    // Many lines that each say "not red" only hide the row.
    if ties.iter().filter(|tie| tie.colour == Colour::GreenOrOrange).count() > 2 {
        ties.retain(|tie| tie.colour != Colour::GreenOrOrange);
    }
    ties
}

fn colour_of(clue: Clue, rule: Rule, known: Known, place: usize, kind: Kind) -> Option<Colour> {
    let (row, dots) = (Grid::of_code(clue.guess), clue.feedback);
    let (greens, is_crossed) = (row & known.left.settled(), !known.left.has(place, kind));
    if greens.has(place, kind) {
        return Some(Colour::Green);
    }
    let (shown, bunch) = (row & Grid::of_kind(kind), Bunch::of_cells(row).only(kind));
    let (fewest, most) = ((bunch & known.sure).len(), (bunch & known.possible).len());
    let found = (shown & greens).len();
    match () {
        _ if most == found || (is_crossed && dots.orange == 0) => Some(Colour::Red),
        _ if fewest == shown.len() && rule != Rule::Exact => Some(match () {
            _ if is_crossed || greens.len() == dots.green => Colour::Orange,
            _ if dots.orange == 0 => Colour::Green,
            _ => Colour::GreenOrOrange,
        }),
        // Of several that are not green, it makes no difference which get the orange dots.
        _ if rule == Rule::Standard && (shown & known.left) == (shown & greens) => {
            let earlier = (shown - greens).places().take_while(|&other| other < place).count();
            let nth = found + earlier as u8;
            (nth < fewest).then_some(Colour::Orange).or((nth >= most).then_some(Colour::Red))
        }
        _ => None,
    }
}
