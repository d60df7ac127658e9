//! The dots beside a guess, and the three ways to count them.

use super::{Code, Kind};

/// How orange dots are counted. Greens are set aside first under every rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Each remaining secret flower answers at most one remaining guess flower.
    Standard,
    /// Every remaining guess flower whose kind is among the remaining secret flowers is orange.
    Paper,
    /// There is no orange.
    Exact,
}

/// The dots that a guess gets. They do not say which place they belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feedback {
    /// Right kind, right place.
    pub green: u8,
    /// Right kind, other place.
    pub orange: u8,
    /// The rest.
    pub red: u8,
}

/// A guess with its dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// The row of flowers.
    pub guess: Code,
    /// The dots that the row gets against the answer.
    pub feedback: Feedback,
}

impl Rule {
    /// The dots that `guess` gets against `secret`.
    ///
    /// ```
    /// use petalogic::engine::Rule;
    ///
    /// let (guess, secret) = ("AAB".parse()?, "CCA".parse()?);
    /// assert_eq!(Rule::Standard.score(guess, secret).to_string(), "orr");
    /// assert_eq!(Rule::Paper.score(guess, secret).to_string(), "oor");
    /// assert_eq!(Rule::Exact.score(guess, secret).to_string(), "rrr");
    /// # Ok::<(), petalogic::engine::CodeError>(())
    /// ```
    ///
    /// # Panics
    /// If the two codes differ in length.
    pub fn score(self, guess: Code, secret: Code) -> Feedback {
        assert!(guess.len() == secret.len(), "a guess is as long as the secret");
        let mut green = 0;
        let mut guessed = [0u8; Kind::COUNT];
        let mut hidden = [0u8; Kind::COUNT];
        for (guess, secret) in guess.iter().zip(secret.iter()) {
            if guess == secret {
                green += 1;
            } else {
                guessed[guess.index()] += 1;
                hidden[secret.index()] += 1;
            }
        }
        let orange = (guessed.into_iter().zip(hidden))
            .map(|(guessed, hidden)| match self {
                Self::Standard => guessed.min(hidden),
                Self::Paper if hidden > 0 => guessed,
                Self::Paper | Self::Exact => 0,
            })
            .sum();
        Feedback { green, orange, red: guess.len() as u8 - green - orange }
    }
}

impl Feedback {
    /// The dots that are not red.
    pub(crate) fn hits(self) -> u8 {
        self.green + self.orange
    }

    /// One orange among greens, which no guess can get: it has no other place to go to.
    pub(crate) fn is_lone_orange(self) -> bool {
        (self.orange, self.red) == (1, 0)
    }

    pub(crate) fn dots(self) -> usize {
        usize::from(self.green) + usize::from(self.orange) + usize::from(self.red)
    }
}

impl Clue {
    pub(crate) fn fits(&self, rule: Rule, code: Code) -> bool {
        rule.score(self.guess, code) == self.feedback
    }
}
