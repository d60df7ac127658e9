//! A match, and what the people at it are doing: [`Sitting::update`] takes an action and the time.

use std::rc::Rc;

use super::pending::Pending;
use super::{Action, Contest, Mode, Move, Phase, Screen, Setup, coach};
use crate::engine::strategy::Method;
use crate::engine::{Code, Feedback, Puzzle, Seed};
use crate::game::notice::Notice;
use crate::game::review::Review;
use crate::game::row::Edit;

/// After a move, OK rests this long, so that a double press does not make a second one.
const GUARD_MS: u64 = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub screen: Screen,
    /// For the next match.
    pub setup: Setup,
    pub contest: Contest,
    pub phase: Phase,
    pub is_under_way: bool,
    pub pending: Pending,
    pub coaching: bool,
    /// The rows as a puzzle, while their proof is looked at, and that proof once it is made.
    pub to_prove: Option<Rc<Puzzle>>,
    pub proof: Option<Review>,
    pub notice: Option<Notice>,
    /// Tells a repeated notice from a lasting one.
    pub beat: u32,
    pub guarded_until_ms: u64,
    /// Whether the guess that waits is the player's own. A saved match does not tell.
    is_own_guess: Option<bool>,
    now_ms: u64,
    /// Gives the computer's secrets.
    seed: Seed,
}

impl Sitting {
    pub fn new(saved: Option<Contest>, seed: Seed) -> Self {
        let is_under_way = saved.is_some();
        let contest = saved.unwrap_or_else(|| Contest::new(Setup::default()));
        Self {
            screen: if is_under_way { Screen::Play } else { Screen::Setup },
            setup: contest.setup.clone(),
            phase: contest.phase(),
            pending: Pending::new(&contest),
            contest,
            is_under_way,
            coaching: false,
            to_prove: None,
            proof: None,
            notice: None,
            beat: 0,
            guarded_until_ms: 0,
            is_own_guess: None,
            now_ms: 0,
            seed,
        }
    }

    /// The match to keep, once one has been started.
    pub fn saved(&self) -> Option<&Contest> {
        self.is_under_way.then_some(&self.contest)
    }

    pub fn update(&mut self, action: Action, now_ms: u64) {
        self.now_ms = now_ms;
        let board = self.contest.setup.board;
        let pending = &mut self.pending;
        match action {
            Action::Go(screen) => self.go(screen),
            Action::Choose(setup) => {
                pending.replacing_match = false;
                self.contest.setup.pegs = setup.pegs;
                self.setup = *setup;
            }
            Action::Rename => {
                self.contest.setup.names = self.setup.names.clone();
                self.go(Screen::Play);
            }
            Action::Start => self.start(),
            Action::Edit(edit) => self.edit(edit),
            Action::SetGreens(count) => {
                let oranges = pending.dots.orange;
                self.give_dots(board.dots(count, oranges));
            }
            Action::SetOranges(count) => {
                let greens = pending.dots.green.min((board.places() as u8).saturating_sub(count));
                self.give_dots(board.dots(greens, count));
            }
            Action::TypeCount(count) => {
                pending.type_count(board, count);
                self.point_out(Some(Notice::Dots));
            }
            Action::Confirm => self.confirm(),
            Action::Correct(index) => self.correct(index),
            Action::Cancel => self.settle(),
            Action::Dismiss => self.dismiss(),
            Action::ToggleCoach => {
                pending.giving_up = false;
                self.coaching ^= true;
            }
            Action::TogglePeek => pending.peeking ^= true,
            Action::ToggleOtherGuess => {
                let was_on = pending.replacing_guess;
                self.settle();
                self.pending.replacing_guess = !was_on;
            }
            Action::ToggleGivingUp => {
                pending.giving_up ^= true;
                self.coaching = false;
            }
            Action::GiveUp => self.play(Move::GiveUp),
            Action::AskSuggestion => pending.wants_suggestion = true,
            Action::Suggested { guess, sampled } => self.take_suggestion(guess, sampled),
            Action::Proved(proof) => self.proof = Some(proof),
            Action::TurnProof(by) => {
                let turned = self.proof.clone().and_then(|proof| proof.turned(by));
                self.proof = turned.or(self.proof.take());
            }
        }
    }

    /// Another tab has made a move. An open correction stays, and so do the next match's choices.
    pub fn follow(&mut self, contest: Contest, now_ms: u64) {
        if !self.is_under_way || self.screen != Screen::Setup {
            (self.screen, self.setup) = (Screen::Play, contest.setup.clone());
        }
        let row_of = |contest: &Contest, index| contest.game().rows.get(index).copied();
        let stands = |index| row_of(&contest, index) == row_of(&self.contest, index);
        let correction = self.pending.correcting.is_some_and(stands).then(|| self.pending.clone());
        (self.contest, self.now_ms) = (contest, now_ms);
        (self.is_under_way, self.is_own_guess) = (true, None);
        self.settle();
        if let Some(correction) = correction {
            self.pending = correction;
            self.pending.dropping_rows = false;
        }
    }

    pub fn offers_renaming(&self) -> bool {
        let (players, now) = (self.contest.setup.players(), &self.contest.setup.names);
        self.is_under_way && players > 1 && self.setup.names[..players] != now[..players]
    }

    /// How many later rows the open correction would drop, by making its row the last.
    pub fn rows_at_stake(&self) -> usize {
        let is_last = self.pending.dots.green as usize == self.contest.setup.board.places();
        let row = self.pending.correcting.filter(|_| is_last);
        row.map_or(0, |index| self.contest.game().rows.len() - 1 - index)
    }

    pub fn is_told(&self) -> bool {
        self.contest.setup.mode.is_told()
    }

    pub fn takes_flowers(&self) -> bool {
        let own_turn =
            self.phase == Phase::Hiding || (self.phase == Phase::Guessing && !self.is_told());
        own_turn || self.pending.replacing_guess
    }

    pub fn takes_dots(&self) -> bool {
        self.pending.correcting.is_some()
            || (matches!(self.phase, Phase::Marking(_)) && !self.pending.replacing_guess)
    }

    /// Beside a real board the coach serves while the computer's guess waits.
    pub fn has_coach(&self) -> bool {
        if self.is_told() {
            matches!(self.phase, Phase::Marking(_))
        } else {
            self.phase == Phase::Guessing
        }
    }

    /// The strategy by which a guess is to be worked out now.
    pub fn thinking(&self) -> Option<Method> {
        match self.contest.setup.mode {
            _ if self.phase != Phase::Guessing || self.pending.correcting.is_some() => None,
            Mode::Computer(method) => Some(method),
            _ => self.pending.wants_suggestion.then_some(coach::METHOD),
        }
    }

    /// Whether OK now begins the next game.
    pub fn offers_next_game(&self) -> bool {
        matches!(self.phase, Phase::Over { .. }) && self.pending.correcting.is_none()
    }

    pub fn takes_ok(&self, now_ms: u64) -> bool {
        let has_a_use = self.offers_next_game() || self.takes_flowers() || self.takes_dots();
        has_a_use && !self.is_guarded(now_ms)
    }

    /// Whether the browser's Back leads to the board, and not away from the page.
    pub fn is_beside_the_board(&self) -> bool {
        self.is_under_way && self.screen != Screen::Play
    }

    pub fn is_guarded(&self, now_ms: u64) -> bool {
        let is_free = self.pending.correcting.is_some() || self.takes_flowers();
        (self.pending.dropping_rows || !is_free) && now_ms < self.guarded_until_ms
    }

    fn go(&mut self, screen: Screen) {
        if screen == Screen::Proof {
            self.to_prove = coach::as_puzzle(&self.contest.problem()).map(Rc::new);
            self.proof = None;
        }
        self.screen = screen;
        self.pending.replacing_match = false;
    }

    /// Where play would be lost, the first press only asks.
    fn start(&mut self) {
        let has_play = self.contest.has_play();
        if has_play && !self.pending.replacing_match {
            self.pending.replacing_match = true;
            self.guarded_until_ms = self.now_ms + GUARD_MS;
        } else if !has_play || self.now_ms >= self.guarded_until_ms {
            self.contest = Contest::new(self.setup.clone());
            self.screen = Screen::Play;
            self.is_under_way = true;
            self.coaching = false;
            self.settle();
        }
    }

    fn edit(&mut self, edit: Edit) {
        if self.takes_flowers() {
            self.pending.giving_up = false;
            let notice = self.pending.row.apply(edit);
            self.point_out(notice);
        }
    }

    fn give_dots(&mut self, dots: Feedback) {
        self.pending.give_dots(dots);
        self.point_out(Some(Notice::Dots));
    }

    fn dismiss(&mut self) {
        if self.screen != Screen::Play {
            return self.go(if self.is_under_way { Screen::Play } else { Screen::Setup });
        }
        if self.pending.correcting.is_some() || self.pending.replacing_guess {
            self.settle();
        }
        self.pending.giving_up = false;
        self.pending.peeking = false;
        self.coaching = false;
    }

    fn correct(&mut self, index: usize) {
        if let Some(&row) = self.contest.game().rows.get(index) {
            self.settle();
            self.coaching = false;
            self.pending.correcting = Some(index);
            self.pending.dots = row.clue.feedback;
        }
    }

    fn take_suggestion(&mut self, guess: Code, sampled: bool) {
        if self.is_told() {
            // It may come just after a correction was opened.
            if self.thinking().is_none() {
                return;
            }
            self.play(Move::Guess(guess));
            self.is_own_guess = Some(false);
        } else {
            for (place, &kind) in guess.iter().enumerate() {
                self.pending.row.apply(Edit::Put(place, kind));
            }
            self.point_out(Some(Notice::Guide));
        }
        self.pending.wants_suggestion = false;
        self.pending.sampled = sampled;
    }

    fn confirm(&mut self) {
        let dots = self.pending.dots;
        match (self.pending.correcting, self.phase, self.pending.row.code()) {
            _ if self.pending.too_many_dots => self.point_out(Some(Notice::Dots)),
            (Some(index), ..) => self.confirm_correction(index),
            (None, Phase::Hiding, Some(secret)) => self.play(Move::Hide(secret)),
            (None, _, Some(guess)) => {
                self.is_own_guess = Some(true);
                self.play(Move::Guess(guess));
            }
            _ if self.takes_flowers() => self.point_out(Some(Notice::Unfinished)),
            _ if self.is_guarded(self.now_ms) => {}
            (None, Phase::Over { .. }, _) => self.play(Move::NextGame),
            _ => self.play(Move::Mark(dots)),
        }
    }

    fn confirm_correction(&mut self, index: usize) {
        if self.rows_at_stake() > 0 && !self.pending.dropping_rows {
            self.pending.dropping_rows = true;
            self.guarded_until_ms = self.now_ms + GUARD_MS;
            self.point_out(None);
        } else if !self.is_guarded(self.now_ms) {
            let waiting = self.contest.game().waiting;
            self.play(Move::Correct(index, self.pending.dots));
            // The computer thinks again, but the player's guess may stand on a real board already.
            let stays = |&guess: &Code| self.is_own_guess.unwrap_or_else(|| self.could_win(guess));
            waiting.filter(stays).into_iter().for_each(|guess| self.play(Move::Guess(guess)));
        }
    }

    fn could_win(&self, guess: Code) -> bool {
        let rule = self.contest.setup.board.rule();
        let mut clues = self.contest.game().rows.iter().map(|row| row.clue);
        clues.all(|clue| rule.score(clue.guess, guess) == clue.feedback)
    }

    fn play(&mut self, played: Move) {
        if self.contest.play(played) {
            self.settle();
        }
    }

    /// After any change of the match.
    fn settle(&mut self) {
        if self.contest.setup.mode == Mode::Solo {
            let secret =
                self.contest.setup.board.random_code(&mut self.seed.random(self.beat.into()));
            self.contest.play(Move::Hide(secret));
        }
        self.phase = self.contest.phase();
        self.pending = Pending::new(&self.contest);
        // The next player has not asked for it.
        self.coaching &=
            self.contest.setup.players() < 3 && !matches!(self.phase, Phase::Over { .. });
        self.guarded_until_ms = self.now_ms + GUARD_MS;
        self.point_out(None);
    }

    fn point_out(&mut self, notice: Option<Notice>) {
        self.notice = notice;
        self.beat += 1;
    }
}
