//! A game with a clock that the test moves, and storage that answers at once.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Code, Kind, Seed};
use crate::game::Game;
use crate::game::event::{Effect, Event, Now};
use crate::game::log::Entry;
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::save::{Change, Memory, Record, Reply, Request, Shelf};
use crate::game::turn::Turn;
pub(crate) use crate::robustness::read_link as settings;
use crate::text::Language;

/// Both shelves of one browser, shared by its tabs.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<([Memory; 2], u64)>>);

pub struct Table {
    pub game: Game,
    pub device: Device,
    pub now_ms: u64,
    pub effects: Vec<Effect>,
}

impl Device {
    pub fn run(&self, request: &Request) -> Vec<Reply> {
        let shelf = &mut self.0.borrow_mut().0[request.shelf() as usize];
        let (changes, replies) = request.run(&shelf.over(Vec::new(), &request.prefixes()));
        shelf.keep(changes);
        replies
    }

    pub fn records(&self, shelf: Shelf) -> Vec<Record> {
        self.0.borrow().0[shelf as usize].over(Vec::new(), &[String::new()])
    }

    pub fn put(&self, shelf: Shelf, record: Record) {
        self.0.borrow_mut().0[shelf as usize].keep(vec![Change::Put(record)]);
    }

    pub fn log(&self, player: u64) -> Vec<Entry> {
        let Some(Reply::Log(_, log)) = self.run(&Request::LoadLog(player)).pop() else {
            panic!("no log")
        };
        log.to_vec()
    }

    /// Opens a tab, or reloads one.
    pub fn open(&self, query: &str) -> Table {
        self.0.borrow_mut().1 += 1;
        let tabs = self.0.borrow().1;
        let game = Game::new(Rc::new(settings(query)), Language::ENGLISH, Seed(tabs << 32));
        let mut table = Table { game, device: self.clone(), now_ms: 5000, effects: Vec::new() };
        table.send(Event::Wake);
        table
    }
}

pub fn kind(letter: char) -> Kind {
    Kind::from_letter(letter).unwrap()
}

impl Table {
    pub fn at_home(query: &str) -> Self {
        Device::default().open(query)
    }

    pub fn playing(query: &str) -> Self {
        let mut table = Self::at_home(query);
        table.send(Event::Start);
        table
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in
                self.game.update(event, Now { clock_ms: self.now_ms, date_ms: self.now_ms })
            {
                match effect {
                    Effect::Store(request) => {
                        events.extend(self.device.run(&request).into_iter().map(Event::Stored))
                    }
                    effect => self.effects.push(effect),
                }
            }
        }
        self
    }

    /// Time passes without a wake-up, as it does when a timer is late.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.now_ms += ms;
        self
    }

    pub fn press(&mut self, flowers: &str) -> &mut Self {
        for letter in flowers.chars() {
            self.send(Event::Edit(Edit::Append(kind(letter))));
        }
        self
    }

    pub fn answer(&mut self, flowers: &str) -> &mut Self {
        self.press(flowers).send(Event::Submit)
    }

    pub fn answer_rightly(&mut self) -> &mut Self {
        let answer: Code = self.turn().puzzle.answer();
        self.answer(&answer.to_string())
    }

    pub fn next(&mut self) -> &mut Self {
        self.wait(1000).send(Event::Next)
    }

    pub fn round(&self) -> &Round {
        self.game.round.as_ref().unwrap()
    }

    pub fn turn(&self) -> &Turn {
        &self.round().turn
    }

    pub fn score(&self) -> i32 {
        self.round().totals().score
    }

    pub fn row(&self) -> String {
        self.turn().row.places().iter().map(|kind| kind.map_or('_', Kind::letter)).collect()
    }

    pub fn logged(&self) -> Vec<&Entry> {
        let answers = self.effects.iter().filter_map(|effect| match effect {
            Effect::Answered(answer) => Some(answer),
            _ => None,
        });
        answers.collect()
    }
}
