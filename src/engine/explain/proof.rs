//! A whole proof: deduce all that can be, suppose when stuck, and drop what was not needed.

use super::search::doubt;
use super::{Evidence, Known, Prover, Step, pruning, search, sources, suppose};
use crate::engine::Puzzle;
use crate::engine::pause::{Share, finish};

impl Puzzle {
    /// A proof of the answer, in steps that a person could follow.
    ///
    /// ```
    /// use petalogic::engine::{Puzzle, Technique};
    ///
    /// let steps = "2x3.AB-rr".parse::<Puzzle>()?.explain();
    /// assert_eq!((steps[0].technique(), steps[0].clues()), (Technique::AllRed, vec![0]));
    /// assert_eq!(steps[0].counts(), [0..=0, 0..=0, 2..=2]);
    /// assert!(steps.last().unwrap().left().iter().all(|kinds| kinds.len() == 1));
    /// # Ok::<(), petalogic::engine::PuzzleError>(())
    /// ```
    pub fn explain(&self) -> Vec<Step> {
        finish(self.prove(&Share::default()))
    }

    pub(crate) async fn prove(&self, done: &Share) -> Vec<Step> {
        let proof = self.prove_from(Known::of_board(self.board()), done).await;
        sources::cited(&Prover::new(self), proof).await
    }

    /// `start` must be true of the answer.
    pub(crate) async fn prove_from(&self, start: Known, done: &Share) -> Vec<Evidence> {
        let prover = Prover::new(self);
        let (mut known, mut so_far) = (start.tidied(), Vec::new());
        let endings = loop {
            let mut ways = search::deduce_all(&prover, known).await;
            known = ways[0].last().map_or(known, |last| last.after);
            done.set(1.0 - doubt(known) as f64 / doubt(start).max(1) as f64);
            let Some(supposition) = suppose::find(&prover, known).await else { break ways };
            known = supposition.after();
            so_far.extend(ways.swap_remove(0).into_iter().map(Evidence::Deduction));
            so_far.push(Evidence::Supposition(supposition));
        };
        let mut proofs = Vec::new();
        // Suppositions take long to prune, and outweigh any choice of ending.
        for ending in endings.into_iter().take(if so_far.is_empty() { usize::MAX } else { 1 }) {
            let proof = so_far.iter().cloned().chain(ending.into_iter().map(Evidence::Deduction));
            proofs.push(pruning::pruned(&prover, proof.collect()).await);
        }
        let effort = |proof: &Vec<Evidence>| proof.iter().map(Evidence::effort).sum::<usize>();
        proofs.into_iter().min_by_key(effort).unwrap_or_default()
    }
}
