//! Fuzzes the parser that `PARSER` names. `scripts/fuzz` runs it.

#![no_main]

use std::sync::LazyLock;

use petalogic::robustness::{Check, PARSERS};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    PARSERS.into_iter().find(|(name, _)| *name == wanted).expect("PARSER names a parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
