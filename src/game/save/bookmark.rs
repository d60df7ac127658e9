//! A player and their round in the 4,096 characters that SCORM 1.2 keeps. Earlier answers shrink to
//! their outcome and coins, a byte each.

use super::codec::{decode, encode};
use super::v1::Saved;
use super::{PausedRound, convert};
use crate::game::answer::Outcome;
use crate::game::log::Entry;
use crate::game::player::Player;

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub lesson: u32,
    pub player: Player,
    pub round: Option<PausedRound>,
}

impl Bookmark {
    pub fn write(&self) -> String {
        let mut round = self.round.as_ref().map(convert::write_round);
        let mut earlier = Vec::new();
        if let Some(round) = &mut round {
            let brief = round.log.drain(..round.log.len().saturating_sub(1));
            earlier = brief.map(|entry| entry.outcome << 6 | entry.coins.unsigned_abs()).collect();
            // The last entry's puzzle is the round's own, or is not needed.
            round.log.iter_mut().for_each(|last| last.puzzle.clear());
        }
        let profile = convert::write_profile(&self.player);
        let standing = convert::write_standing(&self.player.standing);
        encode(&Saved::Bookmark { lesson: self.lesson, profile, standing, round, earlier })
    }

    pub fn read(text: &str) -> Option<Self> {
        let Saved::Bookmark { lesson, profile, standing, round, earlier } = decode(text).ok()?
        else {
            return None;
        };
        let player = Player {
            standing: convert::read_standing(standing),
            ..convert::read_profile(profile)?
        };
        let Some(mut round) = round else { return Some(Self { lesson, player, round: None }) };
        if let Some(last) = round.log.last_mut().filter(|_| round.answered) {
            last.puzzle.clone_from(&round.puzzle);
        }
        let mut paused = convert::read_round(round)?;
        let log = std::rc::Rc::make_mut(&mut paused.round.log);
        for (position, byte) in earlier.into_iter().enumerate() {
            let outcome = Outcome::ALL[usize::from(byte >> 6)];
            let coins = i32::from(byte & 63) * if outcome == Outcome::Wrong { -1 } else { 1 };
            log.insert(
                position,
                Entry { outcome, coins, given: None, puzzle: String::new(), ..log.last()?.clone() },
            );
        }
        Some(Self { lesson, player, round: Some(paused) })
    }
}
