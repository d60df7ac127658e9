//! The three sorts of blank.

use std::fmt::Display;

pub(super) use super::catalogue::Value;
use super::catalogue::choice_of;
use crate::engine::{Kind, Level};

/// A whole number, which can choose a plural form.
pub trait Number: Display {
    fn magnitude(&self) -> u64;
}

macro_rules! numbers {
    ($($sort:ty),*) => {
        $(impl Number for $sort {
            fn magnitude(&self) -> u64 {
                self.abs_diff(0) as u64
            }
        })*
    };
}
numbers!(u8, u32, u64, u128, usize, i32);

impl Number for Level {
    fn magnitude(&self) -> u64 {
        self.number().into()
    }
}

impl<'a> Value<'a> {
    pub(super) fn number(number: &'a impl Number) -> Self {
        Self { shown: number, choice: choice_of(number.magnitude()) }
    }

    pub(super) fn string(text: &'a impl Display) -> Self {
        Self { shown: text, choice: 0 }
    }

    pub(super) fn flower(kind: &'a Kind) -> Self {
        Self { shown: kind, choice: kind.index() }
    }
}
