//! A player's profile and standing.

use super::entry::{read_stars, write_stars};
use crate::engine::rating::{Ability, Elo};
use crate::engine::{Board, Level};
use crate::game::chapters::Chapter;
use crate::game::garden::{Garden, Item, Planting, Water};
use crate::game::learner::{Challenge, Learner};
use crate::game::player::{MAX_NICKNAME_CHARS, Picture, Player};
use crate::game::preferences::{Preferences, STRETCHES, Timer};
use crate::game::purse::Purse;
use crate::game::standing::Standing;
use crate::store::formats::progress::{self as saved, Edited};
use crate::text::Language;
use crate::text::one_line;

impl Player {
    /// Takes in another copy. Its standing counts unless it follows from fewer entries, as that
    /// of a store does which lags behind or cannot be read.
    pub fn merge(&mut self, other: &Self) {
        let mut profile = write_profile(self);
        profile.merge(&write_profile(other));
        let is_behind = other.standing.entries < self.standing.entries;
        let standing = if is_behind { &self.standing } else { &other.standing }.clone();
        if let Some(merged) = read_profile(profile) {
            *self = Self { standing, ..merged };
        }
    }
}

pub fn write_profile(player: &Player) -> saved::Profile {
    let Preferences { language, timer, stretch, challenge, sound, board } = player.preferences;
    let Picture { animal, colour } = player.picture;
    let looks = saved::Looks { animal, colour, nickname: player.nickname.clone() };
    let options = saved::Options {
        language: language.map_or("", Language::tag).to_owned(),
        timer: timer as u8,
        stretch,
        challenge: challenge as u8,
        sound,
        board: board.map(|board| board.to_string()).unwrap_or_default(),
    };
    let [looks_ms, options_ms] = player.edited_ms;
    saved::Profile {
        id: player.id,
        looks: Edited { at_ms: looks_ms, part: looks },
        options: Edited { at_ms: options_ms, part: options },
        tutorial_seen: player.tutorial_seen,
        ideas_met: player.ideas_met.iter().map(|chapter| chapter.name().to_owned()).collect(),
    }
}

pub fn read_chapters(names: &[String]) -> Vec<Chapter> {
    names.iter().filter_map(|name| Chapter::named(name)).collect()
}

pub fn read_profile(saved: saved::Profile) -> Option<Player> {
    let edited_ms = [saved.looks.at_ms, saved.options.at_ms];
    let (looks, options, tutorial_seen) =
        (saved.looks.part, saved.options.part, saved.tutorial_seen);
    let preferences = Preferences {
        language: Language::from_tag(&options.language),
        timer: *Timer::ALL.get(usize::from(options.timer))?,
        stretch: STRETCHES.into_iter().find(|&stretch| stretch == options.stretch)?,
        challenge: *Challenge::ALL.get(usize::from(options.challenge))?,
        sound: options.sound,
        board: options.board.parse().ok().filter(|board: &Board| board.garden_index().is_some()),
    };
    let picture = Picture::wrapping(looks.animal, looks.colour);
    let mut player =
        Player { preferences, tutorial_seen, edited_ms, ..Player::new(saved.id, picture) };
    player.nickname = one_line(&looks.nickname, MAX_NICKNAME_CHARS);
    read_chapters(&saved.ideas_met).into_iter().for_each(|chapter| player.meet(chapter));
    Some(player)
}

pub fn read_player(profile: saved::Profile, standing: saved::Standing) -> Option<Player> {
    Some(Player { standing: read_standing(standing), ..read_profile(profile)? })
}

pub fn write_standing(standing: &Standing) -> saved::Standing {
    let Standing { entries, last_order, learner, answers, last_date_ms, .. } = *standing;
    let Ability { mean, variance, trend } = learner.ability;
    let results = saved::Results {
        mean,
        variance,
        trend,
        elo: learner.elo.rating,
        elo_uncertainty: learner.elo.uncertainty,
        last_level: learner.last_level.map_or(0, Level::number),
        earned: learner.earned,
        answers,
        last_date_ms,
        balance: standing.purse.early_balance,
        coins_earned: standing.purse.early_peak,
        recent: standing.recent.clone(),
    };
    let plant =
        |Planting { item, id, sown_at }| saved::Planting { item: item.index(), id, sown_at };
    saved::Standing {
        entries,
        last_order,
        results,
        purse: standing.purse.sum,
        drops: standing.water.drops,
        latest_wrong: standing.water.latest_wrong,
        garden: standing.garden.0.iter().map(|plot| plot.map(plant)).collect(),
        stars: write_stars(&standing.stars),
    }
}

pub fn read_standing(saved: saved::Standing) -> Standing {
    let saved::Standing { entries, last_order, results, drops, latest_wrong, .. } = saved;
    let saved::Results { mean, variance, trend, answers, last_date_ms, .. } = results;
    let learner = Learner {
        ability: Ability { mean, variance, trend },
        elo: Elo { rating: results.elo, uncertainty: results.elo_uncertainty },
        last_level: Level::new(results.last_level),
        earned: results.earned,
    };
    let mut garden = Garden::default();
    for (plot, holds) in garden.0.iter_mut().zip(saved.garden) {
        *plot = holds.and_then(|saved::Planting { item, id, sown_at }| {
            Some(Planting { item: Item::new(item)?, id, sown_at })
        });
    }
    let (early_balance, early_peak) = (results.balance, results.coins_earned);
    Standing {
        entries,
        last_order,
        learner,
        answers,
        last_date_ms,
        recent: results.recent,
        purse: Purse { sum: saved.purse, early_balance, early_peak },
        water: Water { drops, latest_wrong },
        garden,
        stars: read_stars(&saved.stars),
    }
}
