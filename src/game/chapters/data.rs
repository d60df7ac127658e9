//! What the files in `static/chapters` say. `docs/developers/adding.md` explains their keys.

use crate::engine::Technique;
use crate::game::misreading::Misreading;
use crate::text::{Message, chapters, ideas};

/// They compare by their order on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(u8);

/// The part of a chapter that ordinary play needs.
pub struct Idea {
    /// In links and saves.
    pub name: &'static str,
    pub words: Message,
    pub sign: Option<Sign>,
    /// Those that it adds to the chapters before.
    pub techniques: &'static [Technique],
    pub sketch: Sketch,
}

/// What shows that a puzzle has an idea in it, whichever way it is solved.
#[derive(Clone, Copy)]
pub enum Sign {
    RedDot,
    GreenDot,
    OrangeDot,
    UnseenFlower,
    RowsInTurn,
    RowOfOneKind,
    RepeatedFlower,
}

/// Rows against an answer that shows. A flower in lower case is not pointed out.
pub struct Sketch {
    pub rows: &'static [&'static str],
    pub answer: &'static str,
    /// A wrong row that is tried in the answer's place.
    pub supposed: Option<&'static str>,
}

/// The rest of a chapter.
pub struct Plan {
    pub title: Message,
    pub emblem: &'static str,
    pub visitor: &'static str,
    pub visitor_name: Message,
    pub mends: &'static [Misreading],
    pub sandbox: Option<SandboxPlan>,
    pub example: &'static str,
    pub practice: &'static [(Help, &'static str)],
    /// For each of its puzzles, the patterns that it is drawn from.
    pub trial: [&'static [&'static str]; 3],
}

pub struct SandboxPlan {
    pub board: &'static str,
    pub answer: &'static str,
    /// The rows that the hand suggests.
    pub tries: &'static [&'static str],
}

/// From the most to the least. Each but the last also has the idea in view, and free hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// The hand points at the answer, and each flower is tied to its dot.
    Hand,
    Ties,
    /// The first hint opens by itself.
    Hint,
    Idea,
    None,
}

impl Help {
    pub const ALL: [Self; 5] = [Self::Hand, Self::Ties, Self::Hint, Self::Idea, Self::None];
}

include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

impl Chapter {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..IDEAS.len() as u8).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|chapter| chapter.name() == name)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        self.idea().name
    }

    pub fn idea(self) -> &'static Idea {
        &IDEAS[self.index()]
    }

    pub fn plan(self) -> &'static Plan {
        &PLANS[self.index()]
    }

    pub fn is_a_dot(self) -> bool {
        matches!(self.idea().sign, Some(Sign::RedDot | Sign::GreenDot | Sign::OrangeDot))
    }

    /// Whether it only mixes the ideas of others.
    pub fn is_mixture(self) -> bool {
        self.idea().sign.is_none() && self.idea().techniques.is_empty()
    }
}
