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
    pub fn open(reply: Callback<Reply>) -> Self {
        let queue = Queue { waiting: VecDeque::new(), worker: Some(Worker::default()) };
        Self { reply, quick: Fallback::default(), large: Rc::new(RefCell::new(queue)) }
    }

    pub fn run(&mut self, request: Request) {
        if request.shelf() == Shelf::Quick {
            let (changes, replies) =
                self.quick.run(&request, local_storage::read(&request.prefixes()));
            let written = !self.quick.failed && local_storage::write(&changes).is_some();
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
        let (transaction, stored) = self.database.read(&request.prefixes()).await.unzip();
        let (changes, replies) = self.fallback.run(request, stored);
        let written = match transaction {
            Some(transaction) if !self.fallback.failed => {
                transaction.write(&changes).await.is_some()
            }
            _ => false,
        };
        self.fallback.finish(changes, written, replies, reply);
    }
}

impl Fallback {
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
        if !written {
            self.memory.keep(changes);
            if !std::mem::replace(&mut self.failed, true) {
                replies.push(Reply::Failed);
            }
        }
        replies.into_iter().for_each(|each| reply.emit(each));
    }
}
