//! The state machine. This file holds its state and passes each event on; the others handle them.

mod accepting;
mod beside_play;
mod cards;
mod dealing;
mod gardening;
mod handing_in;
mod opening;
mod players;
mod playing;
mod school;
mod storage;
mod walking;
mod working;

use std::rc::Rc;

pub use handing_in::Scope;

use super::bank::Bank;
use super::card::ClassCards;
use super::carried::Elsewhere;
use super::dealer::Dealer;
use super::event::{Effect, Event, Now, Sound};
use super::garden::Held;
use super::grade::Grade;
use super::learner::Challenge;
use super::log::Entry;
use super::notice::Notice;
use super::path::Intro;
use super::player::{Picture, Player};
use super::preferences::Preferences;
use super::review::Review;
use super::round::Round;
use super::save::{Bookmark, Request};
use super::screen::Screen;
use super::settings::{Open, Settings};
use super::turn::{Attention, Turn};
use crate::engine::{Puzzle, Seed};
use crate::store::Unreadable;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    Copied,
    Imported { players: usize, new_answers: usize },
    Refused(Unreadable),
}

/// What the page around the game tells of itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hosting {
    /// Whether a round that was just on the screen goes on without a press on Play.
    pub resumes: bool,
    /// Whether another pupil may have left the round that is here, as in an LMS's file.
    pub is_shared: bool,
    /// Whether it opens without the round that was in play. Its answers are in the log all the same.
    pub leaves_round: bool,
    /// Whether version 1 kept this game's round under the lesson alone, as it did for iframes.
    pub had_no_scope: bool,
    /// Whether the browser drops what is stored here when it quits.
    pub forgets: bool,
    /// Whether it waits for [`Event::Invited`], as it does for a card or on a school's server.
    pub is_invited: bool,
}

/// The round that is not in front, with its [`Game::reopened`].
#[derive(Clone, Debug, Default)]
struct Aside {
    round: Option<Round>,
    reopened: Option<bool>,
}

/// It comes with the bank, and so stays out of the first load.
type SwapForBanked = fn(&mut Game, Turn) -> Turn;

/// The screens read it; only [`Game::update`] changes it.
#[derive(Clone, Debug)]
pub struct Game {
    pub settings: Rc<Settings>,
    pub host: Hosting,
    pub screen: Screen,
    pub player: Player,
    /// Everyone on the device. The present player's copy may be behind [`Game::player`].
    pub players: Rc<Vec<Player>>,
    /// The present player's answers, once a screen has asked for them.
    pub log: Option<Rc<Vec<Entry>>>,
    /// False while storage cannot be read.
    pub log_is_whole: bool,
    /// It comes with the log.
    pub elsewhere: Elsewhere,
    /// From a class link. Its pictures take the place of the device's players.
    pub class: Option<Rc<ClassCards>>,
    pub refused_card: Option<Unreadable>,
    pub round: Option<Round>,
    pub review: Option<Review>,
    pub intro: Option<Intro>,
    /// Whether the round in front is a chapter's that was opened from the path.
    pub is_on_path: bool,
    pub held: Held,
    /// After a player is deleted: whether nobody has yet said who plays.
    pub is_unclaimed: bool,
    pub exported: Option<Rc<str>>,
    pub transfer: Option<Transfer>,
    pub set_aside: Option<Unreadable>,
    /// Whether letter and number keys work. They can get in the way of speech input.
    pub shortcuts: bool,
    pub notice: Option<Notice>,
    /// Tells a repeated notice from a lasting one.
    pub notice_count: u32,
    /// While a task is awaited, the share of it that is done.
    pub working: Option<f64>,
    /// [`Game::handle_beside_play`], which the site loads with the screens that need it.
    pub beside_play: Option<fn(&mut Self, Event)>,

    browser_language: Language,
    dealer: Dealer,
    aside: Aside,
    /// A puzzle that a task has made, on its way into the round.
    dealt: Option<Rc<Puzzle>>,
    bank: Option<(Rc<Bank>, SwapForBanked)>,
    last_id: u64,
    /// The highest order that the device is known to have given to the player's entries.
    last_order: u64,
    /// Whom the device's games are to follow.
    current_player: u64,
    deleted_players: Vec<u64>,
    /// False while the stored players cannot be read.
    players_are_whole: bool,
    /// By shelf.
    failing: [bool; 3],
    /// Some where an LMS keeps the progress.
    grade: Option<Grade>,
    /// It comes with the LMS, and so stays out of the first load.
    write_bookmark: fn(&Bookmark) -> String,
    /// Some from when a stored round is found until it goes on: whether it was just on the screen.
    reopened: Option<bool>,
    signature: Option<String>,
    /// Whether the next puzzle gets the tutorial again.
    replay_tutorial: bool,
    is_reading_aloud: bool,
    /// During the present event. An LMS then needs a new bookmark.
    has_saved_player: bool,
    paused: bool,
    hidden: bool,
    in_view: bool,
    now: Now,
    /// While this runs, a result or a summary ignores presses.
    guard_ms: u32,
    /// While this runs, what just came into view ignores the presses that cost something.
    settle_ms: u32,
    effects: Vec<Effect>,
}

impl Game {
    /// `entropy` gives the ids, and the puzzles unless the settings name a seed.
    pub fn new(settings: Rc<Settings>, browser_language: Language, entropy: Seed) -> Self {
        Self {
            settings,
            host: Hosting::default(),
            screen: Screen::Loading,
            player: Player::new(0, Picture::default()),
            players: Rc::default(),
            log: None,
            log_is_whole: true,
            elsewhere: Elsewhere::default(),
            class: None,
            refused_card: None,
            round: None,
            review: None,
            intro: None,
            is_on_path: false,
            held: Held::default(),
            is_unclaimed: false,
            aside: Default::default(),
            is_reading_aloud: false,
            has_saved_player: false,
            exported: None,
            transfer: None,
            set_aside: None,
            shortcuts: true,
            notice: None,
            notice_count: 0,
            working: None,
            beside_play: None,
            dealt: None,
            bank: None,
            browser_language,
            dealer: Dealer { seed: entropy, drawn: 0 },
            last_id: entropy.0,
            last_order: 0,
            current_player: entropy.0,
            deleted_players: Vec::new(),
            players_are_whole: true,
            failing: [false; 3],
            grade: None,
            write_bookmark: |_| String::new(),
            reopened: None,
            signature: None,
            replay_tutorial: false,
            paused: false,
            hidden: false,
            in_view: true,
            now: Now::default(),
            guard_ms: 0,
            settle_ms: 0,
            effects: vec![
                Effect::Store(Request::ProposePlayer(entropy.0)),
                Effect::Store(Request::LoadDevice),
            ],
        }
    }

    /// A clock that goes back counts as standing still.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let elapsed = now.clock_ms.saturating_sub(self.now.clock_ms);
        self.now = Now { clock_ms: self.now.clock_ms + elapsed, ..now };
        let (round, player) = (self.round.clone(), self.player.id);
        self.has_saved_player = false;
        let (view, scene) = ((self.screen, self.paused), self.scene());
        self.pass_time(u32::try_from(elapsed).unwrap_or(u32::MAX));
        // Time that passes until a reply is saved by the next event, or saving would never end.
        let only_time = matches!(event, Event::Stored(_)) && self.open_turn().is_some();
        if self.accepts(&event) {
            self.drop_task_for(&event);
            self.handle(event);
        }
        if self.is_reading_aloud && scene != self.scene() {
            self.is_reading_aloud = false;
            self.effects.push(Effect::Hush);
        }
        let changed = round != self.round
            || (round.is_some() && view != (self.screen, self.paused))
            || (self.is_in_lms() && self.has_saved_player);
        // A round that has only been found is saved when it goes on.
        let is_found = self.reopened.is_some() && !self.is_in_lms();
        if changed && !only_time && !is_found && player == self.player.id {
            self.save_round();
        }
        self.effects.extend(self.next_wake_ms().map(Effect::WakeIn));
        std::mem::take(&mut self.effects)
    }

    /// It changes whenever the words on the screen do.
    fn scene(&self) -> impl PartialEq + use<> {
        let turn = self.round.as_ref().map(|round| &round.turn);
        let pages = [
            self.round.as_ref().map(|round| round.log.len() + round.position()),
            self.review.as_ref().map(|review| review.position),
            self.intro.as_ref().map(Intro::position),
            turn.and_then(Turn::shown_hint).map(|hint| hint.position),
            turn.map(|turn| turn.ideas.position),
        ];
        (self.screen, self.attention(), self.in_view, pages)
    }

    /// On the first screen, whether an earlier visit left a round, perhaps another child's.
    pub fn has_found_round(&self) -> bool {
        let is_begun = |round: &Round| !round.log.is_empty() && !round.is_complete();
        self.reopened.is_some() && self.round.as_ref().is_some_and(is_begun) && !self.is_in_lms()
    }

    /// An LMS knows the pupil, so the game offers no players there.
    pub fn is_in_lms(&self) -> bool {
        self.grade.is_some()
    }

    /// Not in an LMS, where the next pupil may use the device too.
    pub fn saves_on_device(&self) -> bool {
        !self.is_in_lms() && self.settings.allows_saving()
    }

    /// The player's preferences, with the link's settings laid over them.
    pub fn preferences(&self) -> Preferences {
        let (link, mut own) = (&self.settings, self.player.preferences);
        if self.is_in_lms() {
            (own.board, own.challenge) = (None, Challenge::Normal);
        }
        Preferences {
            language: Some(self.language()),
            timer: link.timer.unwrap_or(own.timer),
            board: link.board.or(own.board.filter(|_| link.levels.is_none())),
            ..own
        }
    }

    /// Which options the player has. For a grade they may not choose easier puzzles.
    pub fn open_options(&self) -> Open {
        let open = self.settings.leave_open(self.preferences());
        if self.is_in_lms() { Open { board: false, challenge: false, ..open } } else { open }
    }

    pub fn language(&self) -> Language {
        self.settings.language.or(self.player.preferences.language).unwrap_or(self.browser_language)
    }

    /// Chapters teach with flowers, and the screens around a round have a garden.
    pub fn shows_digits(&self) -> bool {
        let is_chapter = self.round.as_ref().is_some_and(|round| round.run.is_some());
        self.settings.in_digits
            && matches!(self.screen, Screen::Play | Screen::Past(_))
            && !is_chapter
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

    /// A game that is out of view stays uncovered, since part of it may show, but its clock waits.
    /// So it does while a hint is read, or made.
    fn clock(&self) -> Attention {
        let is_helped =
            self.working.is_some() || self.open_turn().and_then(Turn::shown_hint).is_some();
        match self.attention() {
            _ if !self.in_view => Attention::Hidden,
            Attention::Watching if is_helped => Attention::Paused,
            attention => attention,
        }
    }

    pub fn open_turn(&self) -> Option<&Turn> {
        self.round.as_ref().map(|round| &round.turn).filter(|turn| turn.answer.is_none())
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Wake | Event::Cancel => {}
            Event::Working(share) => self.working = Some(share),
            Event::Worked(done) => self.take_result(done),
            Event::Hidden(hidden) => {
                // A browser may have kept the other tabs' news from a page that slept.
                if std::mem::replace(&mut self.hidden, hidden) && !hidden {
                    self.store(Request::LoadDevice);
                }
            }
            Event::InView(in_view) => self.in_view = in_view,
            Event::Stored(news) => self.take_news(news),
            Event::Go(screen) => self.go(screen),
            Event::Back => {
                self.way_back(self.screen).into_iter().for_each(|screen| self.go(screen))
            }
            Event::ReadAloud => {
                self.is_reading_aloud = true;
                self.effects.push(Effect::ReadAloud);
            }

            Event::Edit(_) | Event::Next | Event::Why(_) if self.screen == Screen::Intro => {
                self.hand_over(event)
            }

            Event::Start if self.host.is_shared && self.reopened.is_some() => self.restart(),
            Event::Start | Event::GoOn => self.start(),
            Event::Restart => self.restart(),
            Event::Edit(edit) => self.change_open_turn(&|turn| turn.edit(edit)),
            Event::Mark(mark) => self.change_open_turn(&|turn| turn.marks.apply(mark)),
            Event::Hint => self.ask_hint(),
            Event::Choose(kind) => self.change_open_turn(&|turn| turn.choose(kind)),
            Event::CloseGuide => self.change_open_turn(&Turn::close_guide),
            Event::Submit => self.change_open_turn(&Turn::submit),
            Event::Skip => self.change_open_turn(&Turn::skip),
            Event::Why(by) => self.turn_review(by),
            Event::Tutorial(wanted) => self.set_tutorial(wanted),
            Event::Next => self.next(),
            Event::Pause => self.paused = true,
            Event::Resume => self.show_board(),

            // Only the other screens send the rest.
            _ => self.hand_over(event),
        }
    }

    fn hand_over(&mut self, event: Event) {
        if let Some(handle) = self.beside_play {
            handle(self, event);
        }
    }

    fn new_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn point_out(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notice_count += 1;
        match notice {
            Notice::Place(_)
            | Notice::Marks(_)
            | Notice::Guide
            | Notice::Plot(_)
            | Notice::Lifted(_)
            | Notice::Dots => self.sound(Sound::Tap),
            Notice::RowFull | Notice::Unfinished | Notice::TooFewCoins => self.sound(Sound::Nudge),
            Notice::FewCoins(_) => {}
        }
    }

    fn sound(&mut self, sound: Sound) {
        if self.player.preferences.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    fn next_wake_ms(&self) -> Option<u32> {
        let running = self.open_turn().filter(|_| self.clock() == Attention::Watching);
        let coin_ms = running.and_then(Turn::ms_until_a_coin_goes).unwrap_or(0);
        [self.guard_ms, self.settle_ms, coin_ms].into_iter().filter(|&ms| ms > 0).min()
    }
}
