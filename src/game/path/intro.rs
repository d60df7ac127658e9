//! The first part of a chapter, which shows its idea a scene at a time.

use std::rc::Rc;

use super::sandbox::Sandbox;
use crate::engine::Seed;
use crate::game::chapters::{self, Chapter, Run};
use crate::game::review::Review;

#[derive(Clone, Debug, PartialEq)]
pub struct Intro {
    /// What comes after it.
    pub run: Rc<Run>,
    pub sandbox: Option<Sandbox>,
    example: Review,
    position: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Sandbox(Sandbox),
    /// The idea in one picture.
    Glimpse,
    /// A page of the example's proof.
    Example(Review),
}

impl Intro {
    /// `example` is the proof of the chapter's. None if its file has something that is no puzzle.
    pub fn new(chapter: Chapter, seed: Seed, example: Review) -> Option<Self> {
        let plan = chapter.plan();
        let exercises = chapters::exercises(chapter, &mut seed.random(0))?;
        Some(Self {
            run: Rc::new(Run { chapter, exercises }),
            sandbox: plan.sandbox.as_ref().and_then(Sandbox::new),
            example,
            position: 0,
        })
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.scenes_before_example() + self.example.pages.len()
    }

    pub fn scene(&self) -> Scene {
        match (self.position.checked_sub(self.scenes_before_example()), &self.sandbox) {
            (Some(position), _) => Scene::Example(Review { position, ..self.example.clone() }),
            (None, Some(sandbox)) if self.position == 0 => Scene::Sandbox(sandbox.clone()),
            (None, _) => Scene::Glimpse,
        }
    }

    /// While it is the scene.
    pub fn open_sandbox(&mut self) -> Option<&mut Sandbox> {
        self.sandbox.as_mut().filter(|_| self.position == 0)
    }

    /// False past the last scene.
    pub fn turn(&mut self, by: isize) -> bool {
        self.position = self.position.saturating_add_signed(by);
        let has_scene = self.position < self.length();
        self.position = self.position.min(self.length() - 1);
        has_scene
    }

    fn scenes_before_example(&self) -> usize {
        1 + usize::from(self.sandbox.is_some())
    }
}
