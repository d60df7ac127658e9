//! What the game asks of the store, and the replies.

use std::fmt;
use std::rc::Rc;

use super::convert::PausedRound;
use super::parcel::Parcel;
use crate::game::carried::Elsewhere;
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::store::{Record, Records, Shelf, Unread, Unreadable};

/// Names a round's record: the player, and the slot of the link's settings.
pub type RoundKey = (u64, u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// If there is no current player this id becomes it, so that two games on one page agree.
    ProposePlayer(u64),
    ChoosePlayer(u64),
    /// With true, also removes what the quick shelf has of them.
    MarkDeleted(u64, bool),
    SaveShortcuts(bool),
    LoadDevice,
    /// Puts it in the outbox.
    Post(Parcel),
    /// Removes those of the quick shelf's records that still have this text.
    Clear(Vec<Record>),

    /// A round in play is on the quick shelf, and a finished one on the tab's.
    LoadRound(Shelf, RoundKey),
    SaveRound(Shelf, RoundKey, Box<PausedRound>),
    /// That round is over, and goes from the quick shelf for good.
    EndRound {
        key: RoundKey,
        id: u64,
        begun: u64,
    },
    /// Moves a round that version 1 left under the first key to the second.
    AdoptRound(RoundKey, RoundKey),
    /// Removes this player's finished rounds from the tab's shelf.
    DropSummaries(u64),
    FindStaleRounds,

    LoadPlayers,
    /// Merges it with what the large shelf has.
    Save(Parcel),
    LoadLog(u64),
    Delete(u64),
    Errand(Errand),
}

/// A job for the large shelf that only the menus have. It brings its own code, which so stays out of
/// the first load.
#[derive(Clone)]
pub struct Errand(pub(super) Rc<Run>);

type Run = dyn Fn(&mut Records) -> Result<Vec<Reply>, Unread>;

impl PartialEq for Errand {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Errand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Errand")
    }
}

/// Where `is_whole` is false, storage could not be read, and this is what the memory holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Device(Device),
    /// What was posted is for a player who has been deleted.
    Unwanted,
    /// The highest order that the device has given to this player's entries.
    LastOrder(u64, u64),
    Round(Shelf, RoundKey, Option<Box<PausedRound>>),
    /// To be saved, after which the rounds go.
    StaleRounds(Vec<Parcel>),
    Players {
        players: Vec<Player>,
        is_whole: bool,
    },
    /// With what other tabs have added.
    Saved(Box<Player>),
    Log {
        player: u64,
        answers: Rc<Vec<Entry>>,
        elsewhere: Elsewhere,
        is_whole: bool,
    },
    Exported(Rc<str>),
    Imported {
        players: Vec<Player>,
        new_answers: usize,
    },
    SetAside(Unreadable),
}

/// What holds for all of the device's players.
#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    pub current_player: Option<u64>,
    pub deleted_players: Vec<u64>,
    pub shortcuts: bool,
    pub outbox: Vec<Parcel>,
}
