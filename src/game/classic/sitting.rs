//! The match, and what the player is doing in it. Every move is saved.

use crate::engine::{Code, Feedback, Rule};
use crate::game::classic::{Contest, Mode, Move, Phase, Setup, coach};
use crate::game::event::Notice;
use crate::game::review::Review;
use crate::game::row::{Edit, Row};
use crate::game::save::Change;
use crate::web::browser::{local_storage, page};

const KEY: &str = "classic/match";
/// After a move, OK rests this long, so that a double press does not make a second one.
const GUARD_MS: u64 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Setup,
    Play,
    Review,
    Proof,
    ScoreSheet,
}

#[derive(Clone)]
pub struct State {
    pub screen: Screen,
    /// For the next match.
    pub setup: Setup,
    pub contest: Contest,
    pub phase: Phase,
    pub is_under_way: bool,
    pub row: Row,
    /// The feedback that is being given.
    pub dots: Feedback,
    /// The row that it is for, if that is not the newest.
    pub correcting: Option<usize>,
    pub replacing_guess: bool,
    pub peeking: bool,
    pub coaching: bool,
    pub wants_suggestion: bool,
    pub sampled: bool,
    pub giving_up: bool,
    pub replacing_match: bool,
    /// Whether the next digit is the number of oranges.
    typed_greens: bool,
    pub proof: Option<Review>,
    pub notice: Option<Notice>,
    /// Tells a repeated notice from a lasting one.
    pub beat: u32,
    pub guarded_until_ms: u64,
    pub set_aside: bool,
    pub not_saved: bool,
    /// Where the match is saved: with a `+` for each unreadable one that is kept.
    key: String,
}

impl State {
    pub fn open() -> Self {
        let (mut key, mut saved, mut set_aside) = (KEY.to_owned(), None, false);
        let records = local_storage::read(&[key.clone()]);
        while let Some((_, text)) =
            records.iter().flatten().find(|record| record.0 == key).filter(|_| saved.is_none())
        {
            saved = Contest::read(text).ok();
            set_aside = saved.is_none();
            key.extend(set_aside.then_some('+'));
        }
        let is_under_way = saved.is_some();
        let contest = saved.unwrap_or_else(|| Contest::new(Setup::default()));
        let board = contest.setup.board;
        Self {
            screen: if is_under_way { Screen::Play } else { Screen::Setup },
            setup: contest.setup.clone(),
            phase: contest.phase(),
            contest,
            is_under_way,
            row: Row::new(board),
            dots: board.dots(0, 0),
            correcting: None,
            replacing_guess: false,
            peeking: false,
            coaching: false,
            wants_suggestion: false,
            sampled: false,
            giving_up: false,
            replacing_match: false,
            typed_greens: false,
            proof: None,
            notice: None,
            beat: 0,
            guarded_until_ms: 0,
            set_aside,
            not_saved: records.is_none(),
            key,
        }
    }

    pub fn follow_storage(&mut self) {
        let stored = Self::open();
        if stored.is_under_way && stored.contest != self.contest {
            *self = stored;
        }
    }

    /// Where a score sheet would be lost, the first press only asks.
    pub fn start(&mut self) {
        if self.contest.totals().iter().any(|&total| total > 0)
            && !std::mem::replace(&mut self.replacing_match, true)
        {
            self.guarded_until_ms = page::now().clock_ms + GUARD_MS;
            return;
        }
        if self.replacing_match && page::now().clock_ms < self.guarded_until_ms {
            return;
        }
        self.contest = Contest::new(self.setup.clone());
        (self.screen, self.is_under_way, self.coaching) = (Screen::Play, true, false);
        self.settle();
    }

    pub fn play(&mut self, played: Move) {
        if self.contest.play(played) {
            self.settle();
        }
    }

    /// After any change of the match.
    pub fn settle(&mut self) {
        let board = self.contest.setup.board;
        if self.contest.setup.mode == Mode::Solo {
            self.contest.play(Move::Hide(board.random_code(&mut page::random_seed().random(0))));
        }
        self.not_saved =
            local_storage::write(&[Change::Put((self.key.clone(), self.contest.write()))])
                .is_none();
        (self.phase, self.row, self.dots, self.correcting) =
            (self.contest.phase(), Row::new(board), board.dots(0, 0), None);
        (self.replacing_guess, self.peeking, self.wants_suggestion, self.sampled, self.giving_up) =
            Default::default();
        (self.replacing_match, self.typed_greens) = (false, false);
        // The next player has not asked for it.
        self.coaching &=
            self.contest.setup.players() < 3 && !matches!(self.phase, Phase::Over { .. });
        (self.notice, self.beat, self.guarded_until_ms) =
            (None, self.beat + 1, page::now().clock_ms + GUARD_MS);
    }

    pub fn is_told(&self) -> bool {
        matches!(self.contest.setup.mode, Mode::Computer(_))
    }

    pub fn takes_flowers(&self) -> bool {
        let own_turn =
            self.phase == Phase::Hiding || (self.phase == Phase::Guessing && !self.is_told());
        own_turn || self.replacing_guess
    }

    pub fn takes_dots(&self) -> bool {
        self.correcting.is_some()
            || (matches!(self.phase, Phase::Marking(_)) && !self.replacing_guess)
    }

    pub fn edit(&mut self, edit: Edit) {
        if self.takes_flowers() {
            (self.notice, self.beat, self.giving_up) = (self.row.apply(edit), self.beat + 1, false);
        }
    }

    /// The greens and the oranges in turn.
    pub fn type_count(&mut self, count: u8) {
        let board = self.contest.setup.board;
        self.dots = if self.typed_greens {
            board.dots(self.dots.green, count)
        } else {
            board.dots(count, 0)
        };
        self.typed_greens = !self.typed_greens && board.rule() != Rule::Exact;
    }

    /// Beside a real board the coach serves while the computer's guess waits.
    pub fn has_coach(&self) -> bool {
        if self.is_told() {
            matches!(self.phase, Phase::Marking(_))
        } else {
            self.phase == Phase::Guessing
        }
    }

    pub fn fill_row(&mut self, code: Code) {
        for (place, &kind) in code.iter().enumerate() {
            self.row.apply(Edit::Put(place, kind));
        }
    }

    /// A press on OK.
    pub fn confirm(&mut self) {
        match (self.correcting, self.phase, self.row.code()) {
            (Some(index), ..) => self.play(Move::Correct(index, self.dots)),
            (None, Phase::Hiding, Some(secret)) => self.play(Move::Hide(secret)),
            (None, _, Some(guess)) => self.play(Move::Guess(guess)),
            _ if self.takes_flowers() => {
                (self.notice, self.beat) = (Some(Notice::Unfinished), self.beat + 1)
            }
            _ if self.is_guarded() => {}
            (None, Phase::Over { .. }, _) => self.play(Move::NextGame),
            _ => self.play(Move::Mark(self.dots)),
        }
    }

    pub fn is_guarded(&self) -> bool {
        self.correcting.is_none()
            && !self.takes_flowers()
            && page::now().clock_ms < self.guarded_until_ms
    }

    pub fn prove(&mut self) {
        self.proof =
            coach::as_puzzle(&self.contest.problem()).map(|puzzle| Review::of(puzzle.into(), None));
        self.screen = Screen::Proof;
    }
}
