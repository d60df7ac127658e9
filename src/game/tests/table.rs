//! A game with a clock that the test moves.

use crate::engine::{Code, Kind, Seed};
use crate::game::Game;
use crate::game::answer::Answer;
use crate::game::event::{Effect, Event};
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::settings::Settings;
use crate::game::text::Language;
use crate::game::turn::Turn;

pub struct Table {
    pub game: Game,
    pub now_ms: u64,
    pub effects: Vec<Effect>,
}

pub fn settings(query: &str) -> Settings {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('=')).collect::<Vec<_>>();
    Settings::read(&|name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()))
}

pub fn kind(letter: char) -> Kind {
    Kind::from_letter(letter).unwrap()
}

impl Table {
    pub fn at_home(query: &str) -> Self {
        let game = Game::new(settings(query), Language::English, Seed(1));
        Self { game, now_ms: 5000, effects: Vec::new() }
    }

    pub fn playing(query: &str) -> Self {
        let mut table = Self::at_home(query);
        table.send(Event::Start);
        table
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.game.update(event, self.now_ms));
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
        self.game.round().unwrap()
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

    pub fn logged(&self) -> Vec<&Answer> {
        let answers = self.effects.iter().filter_map(|effect| match effect {
            Effect::Answered(answer) => Some(answer),
            _ => None,
        });
        answers.collect()
    }
}
