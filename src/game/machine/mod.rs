//! The state machine.

use std::rc::Rc;

use super::answer::Outcome;
use super::coins;
use super::dealer::{Dealer, Source};
use super::event::{Effect, Event, Notice, Sound};
use super::preferences::{Preferences, Timer};
use super::review::Review;
use super::round::Round;
use super::settings::Settings;
use super::text::{Language, voice};
use super::turn::{Attention, Turn};
use super::tutorial::Tutorial;
use crate::engine::Seed;

/// How long a result or a summary ignores presses, so that a double press cannot skip it.
const GUARD_MS: u32 = 600;

const SETTLE_MS: u32 = 350;

/// A screen reader is told when the coins fall to this many, and at no other tick.
const FEW_COINS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Options,
    Play,
    Summary,
}

#[derive(Clone, Debug)]
pub struct Game {
    settings: Rc<Settings>,
    preferences: Preferences,
    dealer: Dealer,
    screen: Screen,
    round: Option<Round>,
    review: Option<Review>,
    /// Whether the next puzzle gets the tutorial.
    tutorial_due: bool,
    paused: bool,
    hidden: bool,
    clock_ms: u64,
    guard_ms: u32,
    /// Like `guard_ms`, for the buttons that cost something when a puzzle comes into view.
    settle_ms: u32,
    notice: Option<Notice>,
    /// Tells a repeated notice from a lasting one.
    notice_count: u32,
    effects: Vec<Effect>,
}

impl Game {
    /// `language` and `seed` serve where the settings name none.
    pub fn new(settings: Settings, language: Language, seed: Seed) -> Self {
        Self {
            preferences: Preferences::new(language),
            dealer: Dealer::new(settings.seed.unwrap_or(seed)),
            settings: Rc::new(settings),
            screen: Screen::Home,
            round: None,
            review: None,
            tutorial_due: true,
            paused: false,
            hidden: false,
            clock_ms: 0,
            guard_ms: 0,
            settle_ms: 0,
            notice: None,
            notice_count: 0,
            effects: Vec::new(),
        }
    }

    /// `now_ms` counts from any fixed moment. A clock that goes back counts as standing still.
    pub fn update(&mut self, event: Event, now_ms: u64) -> Vec<Effect> {
        let elapsed = now_ms.saturating_sub(self.clock_ms);
        self.clock_ms += elapsed;
        self.pass_time(u32::try_from(elapsed).unwrap_or(u32::MAX));
        if self.accepts(&event) {
            self.handle(event);
        }
        self.effects.extend(self.next_wake_ms().map(Effect::WakeIn));
        std::mem::take(&mut self.effects)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The player's preferences, with the link's settings laid over them.
    pub fn preferences(&self) -> Preferences {
        let (link, own) = (&self.settings, self.preferences);
        Preferences {
            language: link.language.unwrap_or(own.language),
            timer: link.timer.unwrap_or(own.timer),
            board: link.board.or(own.board),
            ..own
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn attention(&self) -> Attention {
        if self.hidden {
            Attention::Hidden
        } else if self.paused || self.screen != Screen::Play {
            Attention::Paused
        } else {
            Attention::Watching
        }
    }

    /// Whether the event would count now. A button whose event would not is disabled.
    pub fn accepts(&self, event: &Event) -> bool {
        let watching = self.attention() == Attention::Watching;
        let open = self.round.as_ref().is_some_and(|round| round.turn.answer.is_none());
        match event {
            Event::Wake | Event::Hidden(_) => true,
            _ if self.guard_ms > 0 => false,
            Event::Skip | Event::Hint => watching && open && self.settle_ms == 0,
            Event::Edit(_) | Event::Mark(_) | Event::CloseGuide | Event::Submit => watching && open,
            Event::Why(..0) => {
                watching && self.review.as_ref().is_some_and(|review| review.position > 0)
            }
            Event::Next | Event::Why(_) => watching && !open,
            Event::Tutorial(_) | Event::ReadAloud => true,
            Event::Pause => watching,
            Event::Start => self.screen != Screen::Play,
            Event::Resume | Event::GoHome | Event::OpenOptions | Event::Prefer(_) => true,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn notice_count(&self) -> u32 {
        self.notice_count
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Wake => {}
            Event::Hidden(hidden) => self.hidden = hidden,
            Event::Start => self.start(),
            Event::Edit(edit) => self.change_open_turn(&|turn| turn.edit(edit)),
            Event::Mark(mark) => self.change_open_turn(&|turn| turn.marks.apply(mark)),
            Event::Hint => self.change_open_turn(&Turn::ask_hint),
            Event::CloseGuide => self.change_open_turn(&|turn| {
                turn.close_guide();
                None
            }),
            Event::Why(by) => self.turn_review(by),
            Event::Tutorial(wanted) => self.set_tutorial(wanted),
            Event::ReadAloud => {
                let language = self.preferences().language;
                self.effects
                    .extend(voice::reading(self).map(|words| Effect::Speak(language, words)));
            }
            Event::Submit => self.change_open_turn(&Turn::submit),
            Event::Skip => self.change_open_turn(&|turn| {
                turn.skip();
                None
            }),
            Event::Next => self.next(),
            Event::Pause => self.paused = true,
            Event::Resume => self.show_board(),
            Event::GoHome => self.screen = Screen::Home,
            Event::OpenOptions => self.screen = Screen::Options,
            Event::Prefer(preference) => {
                let chosen = self.preferences.with(preference);
                if chosen.board != self.preferences.board {
                    self.round = None;
                }
                self.preferences = chosen;
                self.sound(Sound::Tap);
            }
        }
    }

    fn pass_time(&mut self, ms: u32) {
        self.guard_ms = self.guard_ms.saturating_sub(ms);
        self.settle_ms = self.settle_ms.saturating_sub(ms);
        let attention = self.attention();
        self.change_open_turn(&|turn| {
            let before = turn.coins();
            turn.pass_time(ms, attention);
            (before > FEW_COINS && turn.coins() <= FEW_COINS)
                .then(|| Notice::FewCoins(turn.coins()))
        });
    }

    /// The one way to change a turn, so that each is scored exactly once.
    fn change_open_turn(&mut self, change: &dyn Fn(&mut Turn) -> Option<Notice>) {
        let Some(round) = self.round.as_mut().filter(|round| round.turn.answer.is_none()) else {
            return;
        };
        let notice = change(&mut round.turn);
        if let Some(answer) = round.turn.answer.clone() {
            let finished = round.is_complete().then(|| round.totals());
            self.sound(if answer.outcome == Outcome::Right { Sound::Right } else { Sound::Miss });
            self.effects.push(Effect::Answered(answer));
            self.effects.extend(finished.map(Effect::Finished));
            self.guard_ms = GUARD_MS;
            self.notice = None;
        } else if let Some(notice) = notice {
            self.notice = Some(notice);
            self.notice_count += 1;
            match notice {
                Notice::Place(_) | Notice::Marks(_) | Notice::Guide => self.sound(Sound::Tap),
                Notice::RowFull | Notice::Unfinished => self.sound(Sound::Nudge),
                Notice::FewCoins(_) => {}
            }
        }
    }

    /// Goes on with an unfinished round, or begins another.
    fn start(&mut self) {
        if self.round.as_ref().is_none_or(|round| round.summarised) {
            let (length, turn) = (self.settings.round_length(), self.deal(0));
            self.round = Some(Round { length, earlier: Vec::new(), turn, summarised: false });
            self.review = None;
        }
        self.screen = Screen::Play;
        self.show_board();
    }

    fn show_board(&mut self) {
        self.paused = false;
        self.notice = None;
        self.settle_ms = SETTLE_MS;
        self.give_tutorial_if_due();
    }

    fn next(&mut self) {
        self.review = None;
        let Some(mut round) = self.round.take() else { return };
        if round.is_complete() {
            round.summarised = true;
            self.screen = Screen::Summary;
            self.guard_ms = GUARD_MS;
            self.sound(Sound::Fanfare);
        } else {
            round.move_on(self.deal(round.position() + 1));
        }
        self.round = Some(round);
        self.give_tutorial_if_due();
    }

    fn turn_review(&mut self, by: isize) {
        self.review = match self.review.take() {
            Some(review) => review.turned(by),
            None => {
                self.round.as_ref().and_then(|round| round.turn.answer.clone()).map(Review::new)
            }
        };
    }

    fn set_tutorial(&mut self, wanted: bool) {
        self.tutorial_due = wanted;
        if wanted {
            self.start();
        } else if let Some(round) = &mut self.round {
            round.turn.set_tutorial(None);
        }
    }

    fn give_tutorial_if_due(&mut self) {
        let open =
            self.round.as_mut().map(|round| &mut round.turn).filter(|turn| turn.answer.is_none());
        if let Some(turn) = open.filter(|_| self.tutorial_due) {
            turn.set_tutorial(Some(Tutorial::for_puzzle(
                turn.level,
                !self.settings.puzzles.is_empty(),
            )));
            self.tutorial_due = false;
        }
    }

    fn deal(&mut self, position: usize) -> Turn {
        let (link, preferences) = (&self.settings, self.preferences());
        let source = match (link.board, link.level, preferences.board) {
            (Some(board), ..) | (None, None, Some(board)) => Source::Board(board),
            (None, Some(level), _) => Source::Level(level),
            (None, None, None) => {
                Source::Level(Dealer::climbing_level(position, link.round_length()))
            }
        };
        let puzzle =
            link.puzzles.get(position).cloned().unwrap_or_else(|| self.dealer.deal(source));
        let limit_ms = match (preferences.timer, link.seconds) {
            (Timer::Off, _) => None,
            (_, Some(seconds)) => Some(1000 * seconds),
            (_, None) => {
                Some(coins::usual_limit_ms(puzzle.board()) * u32::from(preferences.stretch))
            }
        };
        Turn::new(puzzle, limit_ms)
    }

    fn sound(&mut self, sound: Sound) {
        if self.preferences.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    fn next_wake_ms(&self) -> Option<u32> {
        let turn = &self.round.as_ref()?.turn;
        let running = turn.answer.is_none() && self.attention() == Attention::Watching;
        let coin_ms = if running { turn.ms_until_a_coin_goes().unwrap_or(0) } else { 0 };
        [self.guard_ms, self.settle_ms, coin_ms].into_iter().filter(|&ms| ms > 0).min()
    }
}
