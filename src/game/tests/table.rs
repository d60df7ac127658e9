//! A game with a clock that the test moves, and storage that answers at once unless it is slow.

use std::collections::VecDeque;
use std::rc::Rc;

use super::device::Device;
use crate::engine::pause::{Share, finish};
use crate::engine::{Code, Kind, Seed};
use crate::game::chapters::Chapter;
use crate::game::event::{Effect, Event, Now};
use crate::game::garden::Item;
use crate::game::log::Entry;
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::save::{HandIn, Request};
use crate::game::settings::Settings;
use crate::game::turn::Turn;
use crate::game::{Game, Scope, Screen, Transfer, work};
use crate::store::at_once::at_once;
use crate::store::tests::Disk;
use crate::store::{Job, Keeper, News, Shelf};
use crate::text::Language;

pub struct Table {
    pub game: Game,
    pub device: Device,
    pub tab: Disk,
    /// What a reload opens.
    pub query: String,
    pub now_ms: u64,
    /// How far the wall clock is ahead.
    pub date_shift_ms: u64,
    pub effects: Vec<Effect>,
    /// Whether the large shelf's jobs wait for [`Table::work`].
    pub is_slow: bool,
    /// Whether tasks are left undone, among the effects.
    pub holds_tasks: bool,
    number: u64,
    changes_heard: usize,
    keepers: [Keeper<Request>; 3],
    waiting: VecDeque<Request>,
    events: VecDeque<Event>,
}

impl Device {
    /// Opens a tab.
    pub fn open(&self, query: &str) -> Table {
        let entropy = self.new_entropy();
        let mut game = whole_game(query, entropy);
        game.host.resumes = true;
        let mut table = Table {
            game,
            device: self.clone(),
            tab: Disk::default(),
            query: query.to_owned(),
            now_ms: 5000,
            date_shift_ms: 0,
            effects: Vec::new(),
            is_slow: false,
            holds_tasks: false,
            number: entropy.0,
            changes_heard: self.changes.borrow().len(),
            keepers: Shelf::ALL.map(Keeper::new),
            waiting: VecDeque::new(),
            events: VecDeque::new(),
        };
        table.send(Event::Wake);
        table
    }
}

/// With the part that a page loads later.
pub fn whole_game(query: &str, entropy: Seed) -> Game {
    let mut game = Game::new(Rc::new(settings(query)), Language::ENGLISH, entropy);
    game.beside_play = Some(Game::handle_beside_play);
    game
}

pub fn settings(query: &str) -> Settings {
    Settings::in_query(query)
}

pub fn golden(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/golden/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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

    /// For a child to whom no idea is new, so that every puzzle has its clock.
    pub fn knowing_all(query: &str) -> Self {
        let mut table = Self::at_home(query);
        Chapter::all().for_each(|idea| table.game.player.meet(idea));
        table.send(Event::Start);
        table
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.events.push_back(event);
        self.settle()
    }

    /// All that was in memory is lost.
    pub fn reload(&mut self) -> &mut Self {
        let (host, entropy) = (self.game.host, self.device.new_entropy());
        self.game = whole_game(&self.query, entropy);
        self.game.host = host;
        self.keepers = Shelf::ALL.map(Keeper::new);
        self.waiting.clear();
        self.send(Event::Wake)
    }

    /// Takes in what other games have changed.
    pub fn hear(&mut self) -> &mut Self {
        let changes = self.device.changes.borrow().clone();
        let heard = std::mem::replace(&mut self.changes_heard, changes.len());
        if changes[heard..].iter().any(|&game| game != self.number) {
            self.send(Event::Stored(News::Changed));
        }
        self
    }

    /// Runs the next job that waits for the large shelf.
    pub fn work(&mut self) -> &mut Self {
        if let Some(job) = self.waiting.pop_front() {
            self.run(Shelf::Large, Some(job));
        }
        self.settle()
    }

    pub fn is_failing(&self, shelf: Shelf) -> bool {
        self.keepers[shelf as usize].retry_in_ms().is_some()
    }

    pub fn retry(&mut self) -> &mut Self {
        for shelf in Shelf::ALL {
            if self.is_failing(shelf) {
                self.run(shelf, None);
            }
        }
        self.settle()
    }

    /// As a page does for the courier.
    pub fn store(&mut self, job: Request) -> &mut Self {
        self.run(job.shelf(), Some(job));
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        while let Some(event) = self.events.pop_front() {
            let now = Now { clock_ms: self.now_ms, date_ms: self.now_ms + self.date_shift_ms };
            for effect in self.game.update(event, now) {
                match effect {
                    Effect::Store(job) if self.is_slow && job.shelf() == Shelf::Large => {
                        self.waiting.push_back(job)
                    }
                    Effect::Store(job) => self.run(job.shelf(), Some(job)),
                    Effect::Work(task) if !self.holds_tasks => {
                        let done = finish(work::run(task, &Share::default()));
                        self.events.push_back(Event::Worked(done));
                    }
                    effect => self.effects.push(effect),
                }
            }
        }
        self
    }

    fn run(&mut self, shelf: Shelf, job: Option<Request>) {
        let disk = if shelf == Shelf::Tab { &self.tab } else { self.device.disk(shelf) };
        let outcome = at_once(self.keepers[shelf as usize].run(&mut disk.clone(), job));
        if outcome.changes.iter().any(|change| Request::follows(change.key())) {
            self.device.changes.borrow_mut().push(self.number);
        }
        outcome.follow_ups.into_iter().for_each(|job| self.run(job.shelf(), Some(job)));
        self.events.extend(outcome.news.into_iter().map(Event::Stored));
    }

    /// Answers this many puzzles rightly, from any screen.
    pub fn play(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            if self.game.screen != Screen::Play {
                self.wait(1000).send(Event::Start);
            }
            self.answer_rightly().next();
        }
        self
    }

    pub fn hand_in(&mut self) -> (HandIn, Scope) {
        self.wait(1000).send(Event::Go(Screen::HandIn)).game.hand_in().unwrap()
    }

    pub fn export(&mut self) -> Rc<str> {
        self.wait(1000).send(Event::Export { everyone: true }).game.exported.clone().unwrap()
    }

    pub fn import(&mut self, code: &str) -> Transfer {
        self.wait(1000).send(Event::Import(Ok(code.into()))).game.transfer.clone().unwrap()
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

    /// Each plot that holds something, with that item's index.
    pub fn plants(&self) -> Vec<(usize, u8)> {
        let plots = self.game.player.standing.garden.0.iter().enumerate();
        plots.filter_map(|(plot, holds)| Some((plot, holds.as_ref()?.item.index()))).collect()
    }

    pub fn plant(&mut self, plot: usize, item: u8) -> &mut Self {
        self.wait(1000)
            .send(Event::ChooseSeedling(Item::new(item).unwrap()))
            .send(Event::Tend(plot))
    }

    pub fn dig(&mut self, plot: usize) -> &mut Self {
        self.wait(1000).send(Event::Tend(plot)).send(Event::Dig)
    }

    pub fn answer_wrongly(&mut self) -> &mut Self {
        let puzzle = self.turn().puzzle.clone();
        self.answer(
            &puzzle.board().codes().find(|&code| code != puzzle.answer()).unwrap().to_string(),
        )
    }

    pub fn row(&self) -> String {
        self.turn().row.places().iter().map(|kind| kind.map_or('_', Kind::letter)).collect()
    }

    pub fn logged(&self) -> Vec<&Entry> {
        let answers = self.effects.iter().filter_map(|effect| match effect {
            Effect::Answered(_, answer) => Some(answer),
            _ => None,
        });
        answers.collect()
    }
}
