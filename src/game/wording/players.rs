//! The words of players, their progress and their saves.

use crate::game::machine::{Game, Scope, Transfer};
use crate::game::mastery::Mastery;
use crate::game::player::{Picture, Player};
use crate::game::preferences::Timer;
use crate::game::save::HandIn;
use crate::game::skill::Skill;
use crate::store::{MAX_CODE_BYTES, Unreadable};
use crate::text::home::{self, *};
use crate::text::players::{self, *};
use crate::text::{Language, Message, menus};

pub const ANIMALS: [Message; Picture::ANIMALS as usize] =
    [CAT, RABBIT, BEAR, FROG, OWL, MOUSE, FISH];
pub const COLOURS: [Message; Picture::COLOURS as usize] = [ORANGE, BLUE, PINK, GREEN, PURPLE, GREY];

/// The nickname, or else "Cat, orange".
pub fn player_name(language: Language, player: &Player) -> String {
    let animal = language.say(ANIMALS[usize::from(player.picture.animal)]);
    let colour = language.say(COLOURS[usize::from(player.picture.colour)]);
    match player.nickname.trim() {
        "" => home::picture(language, animal, colour),
        nickname => nickname.to_owned(),
    }
}

pub fn skill(skill: Skill) -> Message {
    match skill {
        Skill::RulingOut => SKILL_RULING_OUT,
        Skill::Moving => SKILL_MOVING,
        Skill::FindingGreens => SKILL_FINDING_GREENS,
        Skill::Matching => SKILL_MATCHING,
        Skill::Comparing => SKILL_COMPARING,
        Skill::Supposing => SKILL_SUPPOSING,
    }
}

pub fn mastery(mastery: Mastery) -> Message {
    match mastery {
        Mastery::Mastered => MASTERED,
        Mastery::Next => COMES_NEXT,
        Mastery::Later => COMES_LATER,
    }
}

pub fn timer(timer: Timer) -> Message {
    match timer {
        Timer::Shown => menus::TIMER_SHOWN,
        Timer::Hidden => menus::TIMER_HIDDEN,
        Timer::Off => menus::OFF,
    }
}

pub fn refused_code(language: Language, cause: Unreadable) -> String {
    let message = match cause {
        Unreadable::NotOurs => NOT_OURS,
        Unreadable::CutOff => CUT_OFF,
        Unreadable::Damaged => DAMAGED,
        Unreadable::Newer => FROM_NEWER,
        Unreadable::TooLarge => return players::too_large(language, MAX_CODE_BYTES / 1_000_000),
    };
    language.say(message).to_owned()
}

pub fn transfer(language: Language, transfer: &Transfer) -> String {
    match *transfer {
        Transfer::Copied => language.say(COPIED).to_owned(),
        Transfer::Imported { players, new_answers } => imported(language, players, new_answers),
        Transfer::Refused(cause) => refused_code(language, cause),
    }
}

/// What a hand-in with this many answers holds.
pub fn sender_name(language: Language, work: &HandIn) -> String {
    player_name(
        language,
        &Player { nickname: work.nickname.clone(), ..Player::new(0, work.picture) },
    )
}

pub fn handed_in(language: Language, count: usize, scope: Scope) -> String {
    match scope {
        Scope::Lesson => players::holds(language, count),
        Scope::Everything => players::holds_everything(language, count),
    }
}

/// What has gone wrong with saving, the worst first.
pub fn saving_note(game: &Game) -> Option<Message> {
    match game.set_aside {
        Some(Unreadable::Newer) => Some(SAVE_NEWER),
        Some(_) => Some(SAVE_DAMAGED),
        None if game.is_partly_known() => Some(PARTLY_KNOWN),
        None if game.is_saving_failing() => Some(NOT_SAVED),
        None => (game.host.forgets && game.saves_on_device()).then_some(FRAME_FORGETS),
    }
}
