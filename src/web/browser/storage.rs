//! Runs the game's requests. Once a shelf has failed, its changes are kept in memory, and are read
//! together with whatever it still gives.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use yew::Callback;

use super::database::Database;
use super::local_storage;
use crate::game::save::{Change, Memory, Record, Reply, Request, Shelf};

pub struct Storage {
    reply: Callback<Reply>,
    /// In an LMS this serves in place of the device, which the next pupil may use too.
    instead: Option<Memory>,
    quick: Fallback,
    large: Rc<RefCell<Queue>>,
}

#[derive(Default)]
struct Fallback {
    failed: bool,
    memory: Memory,
}

/// Requests for the database wait their turn, so that each sees those before it.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<Request>,
    /// None while a task is working through the queue.
    worker: Option<Worker>,
}

#[derive(Default)]
struct Worker {
    database: Database,
    fallback: Fallback,
}

impl Storage {
    pub fn open(reply: Callback<Reply>, on_device: bool) -> Self {
        let queue = Queue { waiting: VecDeque::new(), worker: Some(Worker::default()) };
        Self {
            reply,
            quick: Fallback::default(),
            instead: (!on_device).then(Memory::default),
            large: Rc::new(RefCell::new(queue)),
        }
    }

    pub fn run(&mut self, request: Request) {
        if let Some(memory) = &mut self.instead {
            let (changes, replies) = request.run(&memory.over(Vec::new(), &request.prefixes()));
            memory.keep(changes);
            return replies.into_iter().for_each(|each| self.reply.emit(each));
        }
        if request.shelf() == Shelf::Quick {
            let (changes, replies) =
                self.quick.run(&request, local_storage::read(&request.prefixes()));
            let written =
                self.quick.may_write(&changes) && local_storage::write(&changes).is_some();
            return self.quick.finish(changes, written, replies, &self.reply);
        }
        let mut queue = self.large.borrow_mut();
        queue.waiting.push_back(request);
        let Some(mut worker) = queue.worker.take() else { return };
        let (queue, reply) = (self.large.clone(), self.reply.clone());
        yew::platform::spawn_local(async move {
            let next = || queue.borrow_mut().waiting.pop_front();
            while let Some(request) = next() {
                worker.run(&request, &reply).await;
            }
            queue.borrow_mut().worker = Some(worker);
        });
    }
}

impl Worker {
    async fn run(&mut self, request: &Request, reply: &Callback<Reply>) {
        let stored = self.database.read(&request.prefixes()).await;
        let is_open = stored.is_some();
        let (changes, replies) = self.fallback.run(request, stored);
        let written =
            is_open && self.fallback.may_write(&changes) && self.database.write(&changes).await;
        self.fallback.finish(changes, written, replies, reply);
    }
}

impl Fallback {
    /// After a failure the store lags behind, and is left alone. Deleting must still free space.
    fn may_write(&self, changes: &[Change]) -> bool {
        !self.failed || changes.iter().all(|change| matches!(change, Change::Remove(_)))
    }

    fn run(&mut self, request: &Request, stored: Option<Vec<Record>>) -> (Vec<Change>, Vec<Reply>) {
        request.run(&self.memory.over(stored.unwrap_or_default(), &request.prefixes()))
    }

    fn finish(
        &mut self,
        changes: Vec<Change>,
        written: bool,
        mut replies: Vec<Reply>,
        reply: &Callback<Reply>,
    ) {
        if !written && !std::mem::replace(&mut self.failed, true) {
            replies.push(Reply::Failed);
        }
        if self.failed {
            self.memory.keep(changes);
        }
        replies.into_iter().for_each(|each| reply.emit(each));
    }
}
