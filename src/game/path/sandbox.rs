//! The game from the other side: the hidden row shows, and each row that is tried gets its dots.

use crate::engine::{Board, Clue, Code};
use crate::game::chapters::SandboxPlan;
use crate::game::notice::Notice;
use crate::game::row::{Edit, Row};
use crate::game::tutorial::{Target, Tutorial};

#[derive(Clone, Debug, PartialEq)]
pub struct Sandbox {
    pub board: Board,
    pub answer: Code,
    pub row: Row,
    /// The latest, oldest first.
    pub tried: Vec<Clue>,
    /// The rows that the hand has yet to suggest.
    suggestions: Vec<Code>,
}

impl Sandbox {
    /// As many as fit on a phone.
    pub const ROWS_KEPT: usize = 3;

    /// None if the chapter's file has no board or row there.
    pub fn new(plan: &SandboxPlan) -> Option<Self> {
        let board = plan.board.parse().ok()?;
        let code = |text: &str| text.parse().ok().filter(|&code| Board::check(board, code).is_ok());
        let suggestions = plan.tries.iter().map(|text| code(text)).collect::<Option<_>>()?;
        Some(Self {
            board,
            answer: code(plan.answer)?,
            row: Row::new(board),
            tried: Vec::new(),
            suggestions,
        })
    }

    /// A row is tried as soon as it is full.
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        let notice = self.row.apply(edit)?;
        let Some(guess) = self.row.code() else { return Some(notice) };
        self.row = Row::new(self.board);
        self.suggestions.retain(|&suggestion| suggestion != guess);
        if self.tried.len() == Self::ROWS_KEPT {
            self.tried.remove(0);
        }
        self.tried.push(Clue { guess, feedback: self.board.rule().score(guess, self.answer) });
        Some(Notice::Dots)
    }

    /// None once every suggestion has been tried.
    pub fn pointed_at(&self) -> Option<Target> {
        match Tutorial::Answer.target(*self.suggestions.first()?, &self.row) {
            // No row is wrong here.
            Some(Target::Place(_)) => Some(Target::AnyFlower),
            target => target,
        }
    }
}
