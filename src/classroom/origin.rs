//! How a fixed set of puzzles was chosen. A lesson's link says it, so that the desk can go on from there.

use super::puzzle_set::Choice;
use crate::engine::{Level, Puzzle};
use crate::game::skill::Skill;

const SKILLS: [&str; 6] =
    ["ruling-out", "moving", "finding-greens", "matching", "comparing", "supposing"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Drawn(Choice),
    OwnList,
}

impl Origin {
    pub fn write(self) -> String {
        match self {
            Self::Drawn(Choice::Levels(low, high)) => format!("levels-{low}-{high}"),
            Self::Drawn(Choice::Board(board)) => format!("board-{board}"),
            Self::Drawn(Choice::Skill(skill)) => format!("reasoning-{}", SKILLS[skill as usize]),
            Self::OwnList => "list".to_owned(),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let Some((kind, detail)) = text.split_once('-') else {
            return (text == "list").then_some(Self::OwnList);
        };
        let level = |number: &str| Level::new(number.parse().ok()?);
        Some(Self::Drawn(match kind {
            "levels" => {
                let (low, high) = detail.split_once('-')?;
                let (low, high) = level(low).zip(level(high)).filter(|(low, high)| low <= high)?;
                Choice::Levels(low, high)
            }
            "board" => Choice::Board(
                detail.parse().ok().filter(|&board| Puzzle::check_size(board).is_ok())?,
            ),
            "reasoning" => {
                Choice::Skill(Skill::ALL[SKILLS.iter().position(|&name| name == detail)?])
            }
            _ => return None,
        }))
    }
}
