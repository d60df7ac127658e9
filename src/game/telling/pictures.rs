//! What lights up on the board at each stage of a step.

use crate::engine::bunch::Bunch;
use crate::engine::explain::{Clash, Deduction, Evidence, Facts, Known};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Technique};
use crate::game::scene::{Scene, Thought};
use crate::game::spotlight::{LitRow, Spotlight};
use crate::game::ties;
use crate::game::tray::Tray;

/// While a hint asks: where to look, and where compared rows differ.
pub fn looking(puzzle: &Puzzle, evidence: &Evidence, rows: &[usize]) -> Spotlight {
    let Evidence::Deduction(deduction) = evidence else {
        return Spotlight::on_rows(rows.iter().copied());
    };
    let mut light = reason(puzzle, deduction);
    for row in &mut light.rows {
        row.ties.clear();
        row.flowers = if light.together { row.flowers } else { Grid::EMPTY };
    }
    light
}

pub fn reason(puzzle: &Puzzle, deduction: &Deduction) -> Spotlight {
    let Deduction { grounds, facts, before, .. } = *deduction;
    let rows = deduction.rows();
    let lit = |&index: &usize| {
        let other = rows.iter().find(|&&other| other != index);
        let flowers = match other {
            Some(&other) => differing(puzzle, deduction.by.technique, index, other),
            None => named(deduction),
        };
        lit_row(puzzle, index, before.with(facts), flowers)
    };
    Spotlight {
        rows: rows.iter().map(lit).collect(),
        together: rows.len() == 2,
        tray: (grounds.has | grounds.lacks).whole_kinds(),
        ..Spotlight::default()
    }
}

/// A step's reason, with what changes between two states on the way through it.
pub fn change(puzzle: &Puzzle, evidence: &Evidence, from: Known, to: Known) -> Spotlight {
    let light = match evidence {
        Evidence::Deduction(deduction) => reason(puzzle, deduction),
        Evidence::Supposition(_) => Spotlight::default(),
    };
    with_changes(puzzle, light, from, to)
}

pub fn scene(puzzle: &Puzzle, scene: &Scene) -> Spotlight {
    let light = match &scene.thought {
        Thought::WouldFollow(deduction) => {
            with_changes(puzzle, reason(puzzle, deduction), deduction.before, deduction.after)
        }
        Thought::TryEach(cells) => Spotlight { marks: *cells, ..Spotlight::default() },
        Thought::Clash(clash) => of_clash(puzzle, *clash),
        Thought::Suppose(..) | Thought::AndSoOn => Spotlight::default(),
    };
    Spotlight { known: Some(scene.known), supposed: scene.supposed, ..light }
}

fn with_changes(puzzle: &Puzzle, light: Spotlight, before: Known, after: Known) -> Spotlight {
    let [old, new] = [before, after].map(|known| Tray::new(puzzle.board(), known));
    let tray = ((new.has - old.has) | (new.lacks - old.lacks)).whole_kinds();
    Spotlight { marks: before.left - after.left, tray, ..light }
}

fn of_clash(puzzle: &Puzzle, clash: Clash) -> Spotlight {
    let mut light = Spotlight::on_rows(clash.row());
    light.clashes.extend(clash.row());
    let mut flowers = Grid::EMPTY;
    match clash {
        Clash::NothingLeft(place) => light.marks = Grid::of_place(place),
        Clash::NoRoom(bunch) => light.tray = bunch.whole_kinds(),
        Clash::Overfull => light.tray = Grid::of_board(puzzle.board()),
        Clash::TooManyGreen(_, cells) | Clash::TooFewGreen(_, cells) => flowers = cells,
        Clash::TooFewRed(_, bunch) | Clash::TooManyRed(_, bunch) => {
            (flowers, light.tray) = (bunch.whole_kinds(), bunch.whole_kinds())
        }
        Clash::OtherDots(_, code) => light.compared = Some(code),
    }
    light.rows.iter_mut().for_each(|row| row.flowers = flowers);
    light
}

fn lit_row(puzzle: &Puzzle, index: usize, known: Known, flowers: Grid) -> LitRow {
    let ties = ties::of(puzzle.clues()[index], puzzle.board().rule(), known.tidied(), flowers);
    LitRow { index, flowers, ties }
}

/// The flowers that the words of a deduction from one row speak of.
fn named(Deduction { grounds, facts, .. }: &Deduction) -> Grid {
    let Facts { planted, crossed, has, lacks } = *facts;
    grounds.cells | planted | crossed | (grounds.has | grounds.lacks | has | lacks).whole_kinds()
}

/// What one row has and the other has not. Rows that are taken together light up whole.
fn differing(puzzle: &Puzzle, technique: Technique, row: usize, other: usize) -> Grid {
    let [ours, theirs] = [row, other].map(|index| Grid::of_code(puzzle.clues()[index].guess));
    match technique {
        Technique::ComparePlaces => ours - theirs,
        Technique::OneFlowerApart | Technique::CompareFlowers => {
            let extra = Bunch::of_cells(ours) - Bunch::of_cells(theirs);
            // Of several of a kind, those that the other row does not show in the same place.
            let of_kind = |kind| {
                ((ours - theirs) & Grid::of_kind(kind)).singly().take(extra.count(kind).into())
            };
            extra.kinds().flat_map(of_kind).collect()
        }
        _ => ours,
    }
}
