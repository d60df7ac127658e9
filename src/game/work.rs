//! Does the game's tasks. The site loads this after the first puzzle, so the game itself never
//! calls it.

use std::rc::Rc;

use super::answer::Answer;
use super::chapters::Chapter;
use super::dealer::{Maker, Source};
use super::path::Intro;
use super::task::{Done, Task};
use super::telling;
use crate::engine::Seed;
use crate::engine::Weights;
use crate::engine::pause::Share;

pub async fn run(task: Task, done: &Share) -> Done {
    match task {
        Task::Hint(puzzle, marks, sequel) => {
            Done::Hint(telling::hint(puzzle, marks, &sequel.0, done).await)
        }
        Task::Review(answer) => Done::Review(telling::review(answer, done).await),
        Task::Intro(chapter, seed) => Done::Intro(intro(chapter, seed, done).await.map(Box::new)),
        Task::Deal(mut dealer, board, recent) => {
            let maker = Maker::new(Source::Board(board), Weights::default()).await;
            let puzzle = dealer.deal(&maker, &recent).await;
            Done::Dealt(dealer, puzzle.into())
        }
    }
}

pub async fn intro(chapter: Chapter, seed: Seed, done: &Share) -> Option<Intro> {
    let example = Answer::unscored(Rc::new(chapter.plan().example.parse().ok()?), None);
    Intro::new(chapter, seed, telling::review(example, done).await)
}
