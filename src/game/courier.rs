//! Carries a device's entries to the school's server and back, in the background. The game never
//! waits for it.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::oneshot;
use serde::de::DeserializeOwned;

use super::event::Event;
use super::letters::Receipt;
use super::save::Request;
use super::save::school::{Envelope, Linked, Outgoing};
use super::settings::Settings;
use crate::store::News;

pub const POLL_MS: u32 = 3000;
const FIRST_RETRY_MS: u32 = 1000;
const SLOWEST_RETRY_MS: u32 = 16_000;
/// A teacher's pause ends after this many failures in a row, so that an outage locks nobody out.
const FAILURES_THAT_END_A_PAUSE: u32 = 3;
/// The bank is fetched again after some ten minutes.
const VISITS_A_BANK: u32 = 200;
/// A key that was refused is tried again after a minute or so. The server may have had the wrong database.
const VISITS_A_REFUSED_KEY: u32 = 20;
/// Enough for the longest log that the server keeps.
const MOST_LETTERS_A_VISIT: usize = 1000;

/// The game, its store and the network.
pub trait World {
    fn store(&self, request: Request);
    fn tell(&self, event: Event);
    fn show(&self, attendance: Attendance);
    /// With a body it is a POST. Gives the status and the text, or None if the server was not reached.
    async fn call(&self, path: &str, key: &str, body: Option<String>) -> Option<(u16, String)>;
}

/// How the present player stands with the server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attendance {
    pub player: u64,
    pub linked: Option<Linked>,
    /// Whether the first visit is over, so that the device has all that it can get for now.
    pub is_settled: bool,
    /// Whether the server had nothing of theirs from this device when they arrived.
    pub is_new_here: bool,
    pub is_paused: bool,
    pub is_withdrawn: bool,
    /// Whether the teacher has set a lesson since the first visit.
    has_new_lesson: bool,
}

#[derive(Debug, Default)]
pub struct Courier {
    attendance: Attendance,
    refused_keys: Vec<String>,
    visits: u32,
    /// These two count visits: those that failed in a row, and those left until the bank is fetched.
    failures: u32,
    bank_due_in: u32,
}

enum Failure {
    UnknownKey,
    Unreached,
}

impl Attendance {
    /// The teacher's lesson, as a link's settings. Empty where the `own` settings of the page's
    /// address hold, as those of another lesson's link do until the teacher sets one.
    pub fn lesson(&self, own: &Settings) -> &str {
        let applies = self.has_new_lesson || !own.is_lesson();
        self.linked.as_ref().filter(|_| applies).map_or("", |linked| &linked.lesson)
    }
}

impl Courier {
    pub fn new(player: u64) -> Self {
        Self { attendance: Attendance { player, ..Attendance::default() }, ..Self::default() }
    }

    /// Sends all that waits, and with `asks` also asks for news if nothing does. Gives the time
    /// until the next visit, in milliseconds.
    pub async fn visit(&mut self, world: &impl World, asks: bool) -> u32 {
        if self.visits == 0 {
            world.store(Request::offer_refused(self.attendance.player));
        }
        if self.visits.is_multiple_of(VISITS_A_REFUSED_KEY) {
            self.refused_keys.clear();
        }
        self.visits += 1;
        let has_failed = self.exchange(world, asks).await.is_none();
        self.failures = if has_failed { self.failures + 1 } else { 0 };
        self.attendance.is_paused &= self.failures < FAILURES_THAT_END_A_PAUSE;
        let envelopes = self.look(world).await;
        self.attendance.is_settled = true;
        world.show(self.attendance.clone());
        if has_failed {
            return SLOWEST_RETRY_MS.min(FIRST_RETRY_MS << (self.failures - 1).min(8));
        }
        if let Some(own) = envelopes.iter().find(|it| asks && self.is_own(it)) {
            self.fetch_bank_if_due(world, &own.key).await;
        }
        POLL_MS
    }

    fn is_own(&self, envelope: &Envelope) -> bool {
        envelope.letter.player.0 == self.attendance.player
    }

    /// The store answers in turn, so all that it was asked before is then done.
    async fn look(&mut self, world: &impl World) -> Vec<Envelope> {
        let (sender, receiver) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        world.store(Request::outgoing(self.attendance.player, move |outgoing| {
            sender.take().map(|sender| sender.send(outgoing));
        }));
        let Outgoing { present, envelopes } = receiver.await.unwrap_or_default();
        self.attendance.is_new_here |= present.as_ref().is_some_and(|linked| linked.sent == 0);
        self.attendance.linked = present;
        world.show(self.attendance.clone());
        envelopes.into_iter().filter(|it| !self.refused_keys.contains(&it.key)).collect()
    }

    /// None if some letter did not arrive. One player's failure holds up no other's letter.
    async fn exchange(&mut self, world: &impl World, asks: bool) -> Option<()> {
        for _ in 0..MOST_LETTERS_A_VISIT {
            let (mut has_more, mut has_failed) = (false, false);
            for envelope in self.look(world).await {
                if !asks && envelope.letter.entries.is_empty() && envelope.letter.profile.is_none()
                {
                    continue;
                }
                let body = serde_json::to_string(&envelope.letter).ok();
                match call::<Receipt>(world, "api/sync", &envelope.key, body).await {
                    Ok(receipt) => {
                        has_more |= envelope.has_more || receipt.has_more || receipt.wants_all;
                        self.take(world, envelope, receipt);
                    }
                    Err(Failure::UnknownKey) if envelope.has_spare_key => {
                        has_more = true;
                        world.store(Request::fall_back(envelope));
                    }
                    Err(Failure::UnknownKey) => {
                        if self.is_own(&envelope) {
                            (self.attendance.is_withdrawn, self.attendance.is_paused) =
                                (true, false);
                        }
                        self.refused_keys.push(envelope.key);
                    }
                    Err(Failure::Unreached) => has_failed = true,
                }
            }
            if has_failed || !has_more {
                return (!has_failed).then_some(());
            }
        }
        None
    }

    fn take(&mut self, world: &impl World, envelope: Envelope, receipt: Receipt) {
        if self.is_own(&envelope) {
            (self.attendance.is_withdrawn, self.attendance.is_paused) = (false, receipt.is_paused);
            self.attendance.has_new_lesson |=
                self.attendance.is_settled && receipt.lesson.is_some();
        }
        let has_entries = !receipt.entries.is_empty();
        world.store(Request::incoming(envelope, receipt));
        if has_entries {
            world.tell(Event::Stored(News::Changed));
        }
    }

    async fn fetch_bank_if_due(&mut self, world: &impl World, key: &str) {
        if self.bank_due_in > 0 {
            self.bank_due_in -= 1;
        } else if let Ok(bank) = call(world, "api/bank", key, None).await {
            self.bank_due_in = VISITS_A_BANK;
            world.tell(Event::Bank(Rc::new(bank)));
        }
    }
}

async fn call<Answer: DeserializeOwned>(
    world: &impl World,
    path: &str,
    key: &str,
    body: Option<String>,
) -> Result<Answer, Failure> {
    match world.call(path, key, body).await {
        Some((200, text)) => serde_json::from_str(&text).or(Err(Failure::Unreached)),
        // A proxy or a guest network's sign-in page may answer 401 too, and must not cost the key.
        Some((401, text)) if text.contains("\"unknown_card\"") => Err(Failure::UnknownKey),
        _ => Err(Failure::Unreached),
    }
}
