//! A player's profile and standing.

use crate::engine::rating::{Ability, Elo};
use crate::engine::{Board, Level};
use crate::game::garden::{Garden, Item, Planting};
use crate::game::learner::{Challenge, Learner};
use crate::game::player::{Picture, Player};
use crate::game::preferences::{Preferences, STRETCHES, Timer};
use crate::game::standing::Standing;
use crate::store::formats::progress::{self as saved, Edited};
use crate::text::Language;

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
    }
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
    player.rename(&looks.nickname);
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
        balance: standing.balance,
        coins_earned: standing.coins_earned,
        recent: standing.recent.clone(),
    };
    let plant = |Planting { item, id }| (item.index(), id);
    let garden = standing.garden.0.map(|plot| plot.map(plant)).into();
    saved::Standing { entries, last_order, results, garden }
}

pub fn read_standing(saved: saved::Standing) -> Standing {
    let saved::Standing { entries, last_order, results, .. } = saved;
    let saved::Results { mean, variance, trend, answers, last_date_ms, balance, .. } = results;
    let learner = Learner {
        ability: Ability { mean, variance, trend },
        elo: Elo { rating: results.elo, uncertainty: results.elo_uncertainty },
        last_level: Level::new(results.last_level),
        earned: results.earned,
    };
    let mut garden = Garden::default();
    for (plot, holds) in garden.0.iter_mut().zip(saved.garden) {
        *plot = holds.and_then(|(item, id)| Some(Planting { item: Item::new(item)?, id }));
    }
    let (coins_earned, recent) = (results.coins_earned, results.recent);
    Standing {
        entries,
        last_order,
        learner,
        answers,
        last_date_ms,
        balance,
        coins_earned,
        recent,
        garden,
    }
}
