//! The queue of what pupils send. All that has come during one commit goes into the next, since the
//! wait for the database is what takes the time.

use std::collections::HashSet;

use tokio::sync::{mpsc, oneshot};

use super::database::Database;
use super::refusal::{Answer, Refusal};
use super::shelving::{self, Delivery, Shelved};
use crate::classroom::school::messages::Cause;

const MOST_WAITING: usize = 4096;
const MOST_A_COMMIT: usize = 256;

/// None if the pupil has just been deleted.
type Reply = oneshot::Sender<Answer<Option<Shelved>>>;

pub struct Intake(mpsc::Sender<(Delivery, Reply)>);

impl Intake {
    pub fn start(database: Database) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(Delivery, Reply)>(MOST_WAITING);
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while receiver.recv_many(&mut waiting, MOST_A_COMMIT).await > 0 {
                while !waiting.is_empty() {
                    // A pupil's second delivery waits for the next commit.
                    let mut pupils = HashSet::new();
                    let firsts =
                        waiting.extract_if(.., |(delivery, _)| pupils.insert(delivery.pupil));
                    let (deliveries, replies): (Vec<_>, Vec<_>) = firsts.unzip();
                    let mut stored =
                        shelving::store(&database, &deliveries).await.map_err(Refusal::from);
                    for (delivery, reply) in deliveries.iter().zip(replies) {
                        let own = stored.as_mut().map(|all| all.remove(&delivery.pupil));
                        let _ = reply.send(own.map_err(|refusal| refusal.clone()));
                    }
                }
            }
        });
        Self(sender)
    }

    /// Nothing waits for this, and nothing is lost if it fails.
    pub fn note_presence(&self, pupil: i64) {
        let delivery = Delivery { pupil, entries: Vec::new(), profile: None, is_present: true };
        let _ = self.0.try_send((delivery, oneshot::channel().0));
    }

    /// Returns once it is on the disk.
    pub async fn deliver(&self, delivery: Delivery) -> Answer<Shelved> {
        let (reply, replied) = oneshot::channel();
        self.0
            .try_send((delivery, reply))
            .or(Err(Refusal::failure("too many letters are waiting")))?;
        replied.await.map_err(Refusal::failure)??.ok_or(Cause::UnknownCard.into())
    }
}
