//! A player and their round in the 4,096 characters that SCORM 1.2 keeps. Earlier answers shrink to
//! their outcome and coins, a byte each.

use super::convert::{self, PausedRound};
use crate::game::answer::Outcome;
use crate::game::grade::Grade;
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::store::Format;
use crate::store::formats::progress::{self as saved, Deed, Progress};

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub lesson: u32,
    pub player: Player,
    pub round: Option<PausedRound>,
    pub grade: Grade,
}

impl Bookmark {
    pub fn write(&self) -> String {
        let log = self.round.as_ref().map_or(&[][..], |paused| &paused.round.log);
        let brief = |entry: &Entry| (entry.outcome as u8) << 6 | entry.coins.unsigned_abs() as u8;
        let earlier: Vec<_> = log.iter().take(log.len().saturating_sub(1)).map(brief).collect();
        let mut round = self.round.as_ref().map(convert::write_round);
        if let Some(round) = &mut round {
            round.log.drain(..earlier.len());
            // The last entry's puzzle is the round's own, or is not needed.
            set_last_puzzle(round, String::new());
        }
        let mut standing = convert::write_standing(&self.player.standing);
        // No log goes with a bookmark, so a planting needs only an id that is short and its own.
        (0..).zip(standing.garden.iter_mut().flatten()).for_each(|(id, planting)| planting.id = id);
        let bookmark = saved::Bookmark {
            lesson: self.lesson,
            profile: convert::write_profile(&self.player),
            standing,
            round,
            earlier,
            grade: saved::Grade { merit: self.grade.merit, stands: self.grade.stands },
        };
        Progress::Bookmark(Box::new(bookmark)).encode()
    }

    pub fn read(text: &str) -> Option<Self> {
        let Progress::Bookmark(saved) = Progress::decode(text).ok()? else { return None };
        let saved::Bookmark { lesson, profile, standing, round, earlier, grade } = *saved;
        let round = match round {
            Some(round) => Some(read_round(round, &earlier)?),
            None => None,
        };
        let grade = Grade { merit: grade.merit, stands: grade.stands };
        Some(Self { lesson, player: convert::read_player(profile, standing)?, round, grade })
    }
}

fn read_round(mut round: saved::Round, earlier: &[u8]) -> Option<PausedRound> {
    if round.turn.answered {
        let puzzle = round.turn.puzzle.clone();
        set_last_puzzle(&mut round, puzzle);
    }
    let mut paused = convert::read_round(round)?;
    let log = std::rc::Rc::make_mut(&mut paused.round.log);
    for (position, byte) in earlier.iter().enumerate() {
        let outcome = Outcome::ALL[usize::from(byte >> 6)];
        let coins = i32::from(byte & 63) * if outcome == Outcome::Wrong { -1 } else { 1 };
        log.insert(
            position,
            Entry { outcome, coins, given: None, puzzle: String::new(), ..log.last()?.clone() },
        );
    }
    Some(paused)
}

fn set_last_puzzle(round: &mut saved::Round, puzzle: String) {
    if let Some(saved::Entry { deed: Deed::Answer(last) | Deed::OnPath(last, ..), .. }) =
        round.log.last_mut()
    {
        last.puzzle = puzzle;
    }
}
