//! A tableau in SVG, with small flowers in its literals. It needs no style sheet.

use std::fmt::Write;
use std::ops::Range;

use super::tree_layout::{COLUMN, GAP, LINE, Layout, height_of};
use crate::engine::tableau::{Contradiction, Leaf, Literal};
use crate::engine::{Puzzle, Tableau};

const INK: &str = "#33291f";
const CLOSED: &str = "#b3202e";
const OPEN: &str = "#12803a";

/// The part of a tree to draw. A large tree is drawn only where it is looked at.
pub struct View {
    /// The nodes up to the end of this range are drawn, and those in it stand out.
    pub newest: Range<usize>,
    pub across: Range<i32>,
    /// False draws only the lines and the leaves' marks.
    pub labels: bool,
}

/// A whole file.
pub fn document(puzzle: &Puzzle, tableau: &Tableau) -> String {
    let count = tableau.node_count();
    let layout = Layout::new(tableau, count);
    let Layout { width, height, .. } = layout;
    let view = View { newest: count..count, across: 0..width, labels: true };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{puzzle}</title>\n<defs>{}</defs>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
        super::FLOWERS,
        shapes(puzzle, tableau, &layout, &view),
    )
}

/// What goes inside an `svg` element, in a page that has the flowers' symbols.
pub fn shapes(puzzle: &Puzzle, tableau: &Tableau, layout: &Layout, view: &View) -> String {
    let (mut lines, mut pen) = (String::new(), Pen(String::new()));
    for (index, node) in tableau.nodes[..view.newest.end].iter().enumerate().skip(1) {
        let (x, y) = layout.tops[index];
        let (from_x, _) = layout.tops[node.parent];
        if x.max(from_x) + COLUMN < view.across.start || x.min(from_x) - COLUMN > view.across.end {
            continue;
        }
        let _ = write!(lines, "M{from_x} {}v{}H{x}V{}", y - GAP, GAP / 2, y + height_of(node));
        if view.labels {
            pen.node(x, y, height_of(node), node.clue, view.newest.contains(&index));
            for (line, literal) in (0..).zip(node.literals.iter()) {
                pen.literal(x, y + 4 + line * LINE, *literal, INK);
            }
        }
        if let Some(leaf) = node.leaf {
            pen.leaf(x, y + height_of(node), leaf, view.labels.then_some(puzzle));
        }
    }
    let (x, y) = layout.tops[0];
    format!(
        "<g font-family=\"sans-serif\" font-size=\"17\" font-weight=\"bold\" text-anchor=\"middle\">\n\
         <path d=\"{lines}\" fill=\"none\" stroke=\"#6b5a45\" stroke-width=\"1.5\" vector-effect=\"non-scaling-stroke\"/>\n\
         <circle cx=\"{x}\" cy=\"{}\" r=\"6\" fill=\"{INK}\"/>\n{}</g>\n",
        y + 4,
        pen.0,
    )
}

struct Pen(String);

impl Pen {
    fn node(&mut self, x: i32, y: i32, height: i32, clue: Option<usize>, newest: bool) {
        let fill = if newest { "#ffe680" } else { "#fffdf5" };
        let left = x - 34;
        let number = clue.map_or("∗".to_owned(), |clue| (clue + 1).to_string());
        let _ = writeln!(
            self.0,
            "<rect x=\"{left}\" y=\"{y}\" width=\"68\" height=\"{height}\" rx=\"8\" fill=\"{fill}\" stroke=\"#94693d\"/>\
             <circle cx=\"{left}\" cy=\"{}\" r=\"9\" fill=\"{INK}\"/>\
             <text x=\"{left}\" y=\"{}\" font-size=\"12\" fill=\"#fff\">{number}</text>",
            y - 2,
            y + 2,
        );
    }

    fn text(&mut self, x: i32, top: i32, text: &str, colour: &str) {
        let _ =
            write!(self.0, "<text x=\"{x}\" y=\"{}\" fill=\"{colour}\">{text}</text>", top + 18);
    }

    fn symbol(&mut self, x: i32, top: i32, size: i32, name: &str) {
        let _ = writeln!(
            self.0,
            "<use href=\"#{name}\" x=\"{x}\" y=\"{top}\" width=\"{size}\" height=\"{size}\"/>"
        );
    }

    fn literal(&mut self, x: i32, top: i32, Literal { place, kind, holds }: Literal, colour: &str) {
        self.text(x - 22, top, &(place + 1).to_string(), colour);
        // Drawn, since many fonts have no good ≠.
        let slash = if holds { "" } else { "m-3-10-6 15" };
        let _ = write!(
            self.0,
            "<path d=\"M{} {}h12m-12 5h12{slash}\" stroke=\"{colour}\" stroke-width=\"2\"/>",
            x - 11,
            top + 10
        );
        self.symbol(x + 6, top + 1, LINE - 2, &format!("flower-{kind}"));
    }

    /// With the puzzle, also its answer or the contradiction.
    fn leaf(&mut self, x: i32, bottom: i32, leaf: Leaf, puzzle: Option<&Puzzle>) {
        let (mark, below) = (bottom + 16, bottom + 6 + LINE);
        let _ = match leaf {
            Leaf::Open => write!(
                self.0,
                "<circle cx=\"{x}\" cy=\"{mark}\" r=\"9\" fill=\"none\" stroke=\"{OPEN}\" stroke-width=\"4\" vector-effect=\"non-scaling-stroke\"/>"
            ),
            Leaf::Closed(_) => write!(
                self.0,
                "<path d=\"M{} {}l14 14m0-14-14 14\" stroke=\"{CLOSED}\" stroke-width=\"4\"/>",
                x - 7,
                mark - 7
            ),
        };
        let Some(puzzle) = puzzle else { return };
        match leaf {
            Leaf::Open => {
                let answer = puzzle.answer();
                let size = LINE.min((COLUMN - 4) / answer.len() as i32);
                for (place, kind) in (0..).zip(answer.iter()) {
                    self.symbol(
                        x + place * size - answer.len() as i32 * size / 2,
                        below,
                        size,
                        &format!("flower-{kind}"),
                    );
                }
            }
            Leaf::Closed(Contradiction::Pair(one, other)) => {
                self.literal(x, below, one, CLOSED);
                self.literal(x, below + LINE, other, CLOSED);
            }
            Leaf::Closed(Contradiction::NoKindLeft(place)) => {
                self.text(x, below, &format!("{} ∈ ∅", place + 1), CLOSED)
            }
            Leaf::Closed(Contradiction::False) => self.text(x, below, "⊥", CLOSED),
        }
    }
}
