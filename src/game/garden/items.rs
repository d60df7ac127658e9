//! All that can stand in a garden. Saves name an item by its index, so a new one goes last, and a
//! price never changes.

use crate::engine::Kind;
use crate::text::{Language, Message, flowers, garden};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Item(u8);

/// The names are those of symbols in `static/art`, less `thing-`.
#[derive(Clone, Copy)]
pub enum Look {
    /// The kind with the item's index.
    Flower,
    Plant(&'static str),
    /// It does not grow.
    Thing(&'static str),
    /// It joins its neighbours, as a band in these colours: within, and at the edge.
    Ground(&'static str, [&'static str; 2]),
}

/// Each one's price, and the drops at which it appears.
#[rustfmt::skip]
const TERMS: [(u16, u16); 40] = [
    (10, 0), (20, 1), (30, 5), (40, 11), (50, 19), (70, 32), (90, 54), (120, 84), (150, 120), (200, 175),
    (250, 234), (300, 306), (400, 348), (600, 380), (900, 450), (10, 3), (10, 25), (10, 76), (10, 15), (10, 8),
    (20, 46), (20, 93), (10, 39), (10, 61), (20, 68), (20, 111), (20, 131), (20, 102), (20, 164), (30, 198),
    (20, 142), (30, 210), (30, 186), (40, 222), (50, 246), (20, 153), (60, 272), (50, 258), (70, 288), (100, 326),
];

/// Of those after the flowers.
const THINGS: [(Look, Message); TERMS.len() - Kind::COUNT] = [
    (Look::Plant("mushroom"), garden::MUSHROOM),
    (Look::Thing("butterfly"), garden::BUTTERFLY),
    (Look::Thing("birdhouse"), garden::BIRDHOUSE),
    (Look::Thing("pond"), garden::POND),
    (Look::Plant("tree"), garden::TREE),
    (Look::Ground("stone-path", ["#cfd3da", "#9aa1ad"]), garden::STONE_PATH),
    (Look::Ground("stream", ["#6cc3f5", "#3f97d1"]), garden::STREAM),
    (Look::Ground("sand-path", ["#f0d9a4", "#cfae68"]), garden::SAND_PATH),
    (Look::Thing("fence"), garden::FENCE),
    (Look::Plant("strawberry"), garden::STRAWBERRY),
    (Look::Plant("carrot"), garden::CARROT),
    (Look::Plant("pumpkin"), garden::PUMPKIN),
    (Look::Thing("watering-can"), garden::WATERING_CAN),
    (Look::Thing("hedge"), garden::HEDGE),
    (Look::Thing("gnome"), garden::GNOME),
    (Look::Thing("bench"), garden::BENCH),
    (Look::Thing("lantern"), garden::LANTERN),
    (Look::Thing("pinwheel"), garden::PINWHEEL),
    (Look::Thing("beehive"), garden::BEEHIVE),
    (Look::Thing("scarecrow"), garden::SCARECROW),
    (Look::Thing("wheelbarrow"), garden::WHEELBARROW),
    (Look::Plant("cherry-tree"), garden::CHERRY_TREE),
    (Look::Plant("fir"), garden::FIR),
    (Look::Thing("swing"), garden::SWING),
    (Look::Thing("well"), garden::WELL),
    (Look::Thing("lily-pond"), garden::LILY_POND),
    (Look::Thing("fountain"), garden::FOUNTAIN),
    (Look::Thing("tent"), garden::TENT),
    (Look::Thing("windmill"), garden::WINDMILL),
    (Look::Thing("treehouse"), garden::TREEHOUSE),
];

impl Item {
    pub fn new(index: u8) -> Option<Self> {
        (usize::from(index) < TERMS.len()).then_some(Self(index))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TERMS.len() as u8).map(Self)
    }

    /// Those that have appeared with this many drops, the newest first, and the next to come.
    pub fn on_offer(drops: u32) -> (Vec<Self>, Option<Self>) {
        let (mut offered, later): (Vec<_>, Vec<_>) =
            Self::all().partition(|item| item.appears_at() <= drops);
        offered.sort_by_key(|item| std::cmp::Reverse(item.appears_at()));
        (offered, later.into_iter().min_by_key(|item| item.appears_at()))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn flower(self) -> Option<Kind> {
        Kind::new(self.0.into())
    }

    pub fn price(self) -> u32 {
        TERMS[usize::from(self.0)].0.into()
    }

    pub fn appears_at(self) -> u32 {
        TERMS[usize::from(self.0)].1.into()
    }

    pub fn look(self) -> Look {
        self.flower().map_or_else(|| self.thing().0, |_| Look::Flower)
    }

    pub fn grows(self) -> bool {
        matches!(self.look(), Look::Flower | Look::Plant(_))
    }

    pub fn name(self, language: Language) -> String {
        let thing = || language.say(self.thing().1).to_owned();
        self.flower().map_or_else(thing, |kind| flowers::name(language, kind))
    }

    fn thing(self) -> (Look, Message) {
        THINGS[usize::from(self.0) - Kind::COUNT]
    }
}
