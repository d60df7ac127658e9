//! Whether any code fits some clues, as far as there was time to find out.

use serde::{Deserialize, Serialize};

use super::codes::to_texts;
use crate::engine::{Problem, Solutions};
use crate::game::wording;
use crate::text::{Language, lab, pages};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    Undecided,
    Clash {
        clues: Vec<usize>,
        smallest: bool,
    },
    /// One answer or two, and their number if it is known.
    Answers(Vec<String>, Option<u64>),
}

impl Decision {
    pub fn of(problem: &Problem, give_up: &dyn Fn() -> bool) -> Self {
        match problem.some_answers(2, give_up) {
            None => Self::Undecided,
            Some(answers) if answers.is_empty() => {
                let clashing = problem.clashing(give_up);
                Self::Clash { clues: clashing.clues, smallest: clashing.smallest }
            }
            Some(answers) => match problem.is_countable().then(|| problem.count()) {
                Some(Solutions::Several(count)) => Self::Answers(to_texts(&answers), Some(count)),
                _ => Self::Answers(to_texts(&answers), None),
            },
        }
    }

    pub fn answers(&self) -> &[String] {
        if let Self::Answers(answers, _) = self { answers } else { &[] }
    }

    pub fn clashing(&self) -> &[usize] {
        if let Self::Clash { clues, .. } = self { clues } else { &[] }
    }

    pub fn sentences(&self, language: Language) -> Vec<String> {
        let say = |message| language.say(message).to_owned();
        match self {
            Self::Undecided => vec![say(lab::UNDECIDED)],
            Self::Clash { clues, smallest } => {
                let size = if *smallest { lab::SMALLEST } else { lab::MAYBE_SMALLER };
                vec![say(pages::NO_ANSWER), wording::clashing(language, clues), say(size)]
            }
            Self::Answers(_, Some(count)) => vec![pages::several_answers(language, *count)],
            Self::Answers(answers, None) if answers.len() == 1 => vec![say(pages::ONE_ANSWER)],
            Self::Answers(..) => vec![say(lab::AT_LEAST_TWO)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_one_answer_several_or_the_clues_that_clash() {
        let decided = |text: &str| Decision::of(&text.parse().unwrap(), &|| false);
        assert_eq!(decided("2x3.AB-gr.AC-gr"), Decision::Answers(vec!["AA".to_owned()], None));
        assert!(matches!(decided("2x3.AB-gr"), Decision::Answers(_, Some(4))));
        assert_eq!(decided("2x3.AB-gg.CC-rr.AA-rr").clashing(), [0, 2]);
    }
}
