//! A constant or a function for each message, written by `build/words/rust.rs`.

use std::fmt::Display;

use super::language::{Language, Message};
use super::value::{Number, Value};
use crate::engine::Kind;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
