//! What each request does with the records that it read.

use std::rc::Rc;

use super::codec::{decode, encode};
use super::request::{CURRENT_PLAYER, SHORTCUTS_OFF, entry_key, log_prefix, player_key, round_key};
use super::v1::{self, Saved};
use super::{Backup, Change, Record, Reply, Request, Unreadable, convert, writable};
use crate::game::log::Entry;
use crate::game::player::Player;
use crate::game::standing::Standing;

impl Request {
    /// `records` is what the store has under [`Request::prefixes`], in the order of their keys.
    pub fn run(&self, records: &[Record]) -> (Vec<Change>, Vec<Reply>) {
        let mut transaction = Transaction { records, changes: Vec::new(), replies: Vec::new() };
        let reply = transaction.run(self);
        transaction.replies.extend(reply);
        (transaction.changes, transaction.replies)
    }
}

struct Transaction<'a> {
    records: &'a [Record],
    changes: Vec<Change>,
    replies: Vec<Reply>,
}

impl<'a> Transaction<'a> {
    fn run(&mut self, request: &Request) -> Option<Reply> {
        match request {
            Request::LoadCurrentPlayer(new_id) => {
                if let Some(Saved::CurrentPlayer(id)) = self.read(CURRENT_PLAYER).pop() {
                    return Some(Reply::CurrentPlayer(id));
                }
                self.put(CURRENT_PLAYER.to_owned(), &Saved::CurrentPlayer(*new_id));
                return Some(Reply::CurrentPlayer(*new_id));
            }
            Request::LoadRound(key) => {
                let Some(Saved::Round(round)) = self.read(&round_key(*key)).pop() else {
                    return Some(Reply::Round(None));
                };
                return Some(Reply::Round(convert::read_round(round).map(Box::new)));
            }
            Request::LoadShortcuts => return Some(Reply::Shortcuts(self.records.is_empty())),
            Request::SaveShortcuts(true) => {
                self.changes.push(Change::Remove(SHORTCUTS_OFF.to_owned()))
            }
            Request::SaveShortcuts(false) => {
                self.changes.push(Change::Put((SHORTCUTS_OFF.to_owned(), "1".to_owned())))
            }
            Request::LoadPlayers => return Some(self.load_players()),
            Request::Save(player, entries) => return Some(self.save(player, entries)),
            Request::LoadLog(player) => {
                return Some(Reply::Log(*player, Rc::new(self.log(*player))));
            }
            Request::Export(_) => return Some(self.export()),
            Request::Import(backup) => return Some(self.import(backup)),
            Request::SaveCurrentPlayer(id) => {
                self.put(CURRENT_PLAYER.to_owned(), &Saved::CurrentPlayer(*id))
            }
            Request::SaveRound(key, Some(round)) => {
                self.save_round(round_key(*key), convert::write_round(round))
            }
            Request::SaveRound(key, None) => {
                self.changes.push(Change::Remove(self.writable(round_key(*key))))
            }
            Request::Delete(_) | Request::DeleteRounds(_) => {
                self.changes
                    .extend(self.records.iter().map(|(key, _)| Change::Remove(key.clone())));
            }
        }
        None
    }

    fn under(&self, prefix: &str) -> &'a [Record] {
        let from = &self.records[self.records.partition_point(|(key, _)| key.as_str() < prefix)..];
        &from[..from.partition_point(|(key, _)| key.starts_with(prefix))]
    }

    fn read(&mut self, prefix: &str) -> Vec<Saved> {
        let mut readable = Vec::new();
        for (key, text) in self.under(prefix) {
            match decode(text) {
                Ok(saved) => readable.push(saved),
                // Once it has a successor, the user has been told.
                Err(_) if self.under(key).len() > 1 => {}
                Err(cause) => self.replies.push(Reply::SetAside(cause)),
            }
        }
        readable
    }

    fn writable(&self, key: String) -> String {
        let taken = self.under(&key).iter();
        writable(key, taken, |text| decode(text).is_ok()).0
    }

    fn put(&mut self, key: String, saved: &Saved) {
        self.changes.push(Change::Put((self.writable(key), encode(saved))));
    }

    fn put_player(&mut self, player: &Player) {
        let saved = Saved::Player(
            convert::write_profile(player),
            convert::write_standing(&player.standing),
        );
        self.put(player_key(player.id), &saved);
    }

    fn players(&mut self, prefix: &str) -> Vec<Player> {
        let mut players = Vec::new();
        for saved in self.read(prefix) {
            if let Saved::Player(profile, standing) = saved {
                let standing = convert::read_standing(standing);
                players.extend(
                    convert::read_profile(profile).map(|player| Player { standing, ..player }),
                );
            }
        }
        players
    }

    fn log(&mut self, player: u64) -> Vec<Entry> {
        let mut log = Vec::new();
        for saved in self.read(&log_prefix(player)) {
            if let Saved::Entry(entry) = saved {
                log.extend(convert::read_entry(entry));
            }
        }
        log
    }

    fn load_players(&mut self) -> Reply {
        let players = self.players("player/");
        for (key, text) in self.records {
            let id = u64::from_str_radix(key.strip_prefix("player/").unwrap_or_default(), 16).ok();
            let lost = id.filter(|&id| players.iter().all(|player| player.id != id));
            self.replies.extend(
                lost.filter(|_| decode(text).err() != Some(Unreadable::Newer))
                    .map(Reply::LostPlayer),
            );
        }
        Reply::Players(players)
    }

    /// The later of each part of the profile, with the stored standing.
    fn merged(&mut self, ours: &Player) -> Player {
        let stored = self.players(&player_key(ours.id)).pop();
        let mut player =
            stored.unwrap_or_else(|| Player { standing: Standing::default(), ..ours.clone() });
        player.merge(ours);
        player
    }

    /// A tab that has fallen behind another must not turn the round back, or undo an answer.
    fn save_round(&mut self, key: String, ours: v1::Round) {
        let progress = |round: &v1::Round| (round.started_ms, round.log.len(), !round.answered);
        let last_id = |round: &v1::Round| round.log.last().map(|entry| entry.id);
        if let Some(Saved::Round(stored)) = self.read(&key).pop() {
            let forked = stored.started_ms == ours.started_ms
                && stored.log.len() == ours.log.len()
                && last_id(&stored) != last_id(&ours);
            if forked || progress(&stored) > progress(&ours) {
                return;
            }
        }
        self.put(key, &Saved::Round(ours));
    }

    /// Returns whether the log lacked it.
    fn add_entry(&mut self, player: u64, entry: &Entry) -> bool {
        let key = entry_key(player, entry);
        let is_new = self.under(&key).iter().all(|(_, text)| decode(text).is_err());
        if is_new {
            self.put(key, &Saved::Entry(convert::write_entry(entry)));
        }
        is_new
    }

    fn save(&mut self, player: &Player, entries: &[Entry]) -> Reply {
        let mut player = self.merged(player);
        for entry in entries {
            if self.add_entry(player.id, entry) {
                player.standing.add(entry);
            }
        }
        self.put_player(&player);
        Reply::Saved(Box::new(player))
    }

    fn export(&mut self) -> Reply {
        let mut backup = Vec::new();
        for player in self.players("player/") {
            backup.push((
                convert::write_profile(&player),
                self.log(player.id).iter().map(convert::write_entry).collect(),
            ));
        }
        Reply::Exported(encode(&Saved::Backup(backup)).into())
    }

    /// Old answers may come in after new ones, so each standing is worked out again.
    fn import(&mut self, backup: &Backup) -> Reply {
        let (mut players, mut new_answers) = (Vec::new(), 0);
        for (imported, entries) in &backup.0 {
            let mut player = Player { standing: Standing::default(), ..self.merged(imported) };
            let mut log = self.log(player.id);
            for entry in entries {
                if let Err(at) = log.binary_search_by_key(&(entry.date_ms, entry.id), |known| {
                    (known.date_ms, known.id)
                }) {
                    new_answers += usize::from(self.add_entry(player.id, entry));
                    log.insert(at, entry.clone());
                }
            }
            log.iter().for_each(|entry| player.standing.add(entry));
            self.put_player(&player);
            players.push(player);
        }
        Reply::Imported { players, new_answers }
    }
}
