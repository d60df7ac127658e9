//! Each request as a job for the store.

use super::request::Request;
use super::transaction::Transaction;
use super::{device, keys, logs, parcel, request, rounds};
use crate::store::{Job, Records, Shelf, Unread};

impl Job for Request {
    type Reply = request::Reply;

    fn shelf(&self) -> Shelf {
        match *self {
            Self::LoadRound(shelf, _) | Self::SaveRound(shelf, ..) => shelf,
            Self::DropSummaries(..) => Shelf::Tab,
            Self::ProposePlayer(_)
            | Self::ChoosePlayer(_)
            | Self::MarkDeleted(..)
            | Self::SaveShortcuts(_)
            | Self::LoadDevice
            | Self::Post(_)
            | Self::Clear(_)
            | Self::EndRound { .. }
            | Self::AdoptRound(..)
            | Self::FindStaleRounds => Shelf::Quick,
            Self::LoadPlayers
            | Self::Save(_)
            | Self::LoadLog(_)
            | Self::Delete(_)
            | Self::Errand(_) => Shelf::Large,
        }
    }

    fn run(&self, records: &mut Records) -> Result<Vec<Self::Reply>, Unread> {
        let mut transaction = Transaction { records, replies: Vec::new() };
        let store = &mut transaction;
        match *self {
            Self::ProposePlayer(id) => device::propose_player(store, id),
            Self::ChoosePlayer(id) => device::choose_player(store, id),
            Self::MarkDeleted(id, is_deleted) => device::mark_deleted(store, id, is_deleted),
            Self::SaveShortcuts(wanted) => device::set_shortcuts(store.records, wanted),
            Self::LoadDevice => device::load(store),
            Self::Post(ref parcel) => device::post(store, parcel),
            Self::Clear(ref copies) => device::clear(store, copies),
            Self::LoadRound(shelf, key) => rounds::load(store, shelf, key),
            Self::SaveRound(shelf, key, ref round) => rounds::save(store, shelf, key, round),
            Self::EndRound { key, id, begun } => rounds::end(store, key, id, begun),
            Self::AdoptRound(from, to) => rounds::adopt(store, from, to),
            Self::DropSummaries(player) => rounds::drop_summaries(store, player),
            Self::FindStaleRounds => rounds::find_stale(store),
            Self::LoadPlayers => logs::load_players(store),
            Self::Save(ref parcel) => logs::save(store, &parcel.history),
            Self::LoadLog(player) => logs::load(store, player),
            Self::Delete(player) => logs::delete(store, player),
            Self::Errand(ref errand) => return errand.0(store.records),
        }?;
        Ok(transaction.replies)
    }

    fn follows(key: &str) -> bool {
        [keys::PLAYERS, keys::CURRENT_PLAYER, keys::DELETED_PLAYERS, device::SHORTCUTS_OFF]
            .iter()
            .any(|prefix| key.starts_with(prefix))
    }

    fn absorb(&mut self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::SaveRound(_, key, _), Self::SaveRound(_, earlier, _)) if key == earlier => {}
            (Self::Post(parcel), Self::Post(earlier))
            | (Self::Save(parcel), Self::Save(earlier))
                if parcel.player() == earlier.player() =>
            {
                parcel.merge(vec![earlier.clone()])
            }
            (Self::Clear(copies), Self::Clear(earlier)) => parcel::add_new(copies, earlier),
            _ => return false,
        }
        true
    }

    fn afterwards(self) -> Option<Self> {
        match self {
            Self::Save(parcel) => Some(Self::Clear(parcel.copies)),
            _ => None,
        }
    }
}
