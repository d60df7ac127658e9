//! The `PUZZLE…` argument that several subcommands share.

use std::io::{self, BufRead, BufReader, Read as _};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::failure::Failure;
use super::output::{Output, complain, note};
use crate::engine::typed::{Gatherer, Listed, Mistyped, Typed};
use crate::game::wording;
use crate::text::{Language, excerpt};

/// Several times the longest puzzle, so that a file of another sort is refused at once.
const MAX_LINE_BYTES: u64 = 16 * 1024;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Puzzles in letters or digits, or - for standard input: one a line, or one clue a line
    #[arg(required = true, value_name = "PUZZLE")]
    puzzles: Vec<String>,
}

/// [`typed::problem`](crate::engine::typed::problem) or [`typed::puzzle`](crate::engine::typed::puzzle).
type Reader<Read> = fn(&str) -> Result<Typed<Read>, Mistyped>;

impl Puzzles {
    /// Calls `handle` on each. One that cannot be read, or that it refuses, is named, and the rest go on.
    pub fn for_each<Read>(
        &self,
        output: &mut Output,
        read: Reader<Read>,
        mut handle: impl FnMut(Typed<Read>, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut refused = 0;
        let mut take = |source: &str, (number, text): Listed| {
            let typed = read(&text)
                .map_err(|it| Failure::BadInput(wording::mistyped(Language::ENGLISH, &it)));
            if let Ok(Typed { assumed: Some(board), .. }) = &typed {
                let assumed = wording::assumed(Language::ENGLISH, *board);
                note(&format_args!("{source} {number}: {assumed}"));
            }
            match typed.and_then(|typed| handle(typed, output)) {
                // A program that writes a line and waits for its result must get it.
                Ok(()) => Ok(output.flush()?),
                Err(Failure::BadInput(cause)) => {
                    complain(&format_args!("{source} {number} (“{}”): {cause}", excerpt(&text)));
                    refused += 1;
                    Ok(())
                }
                Err(failure) => Err(failure),
            }
        };
        let mut arguments = Gatherer::default();
        for (number, argument) in (1..).zip(&self.puzzles) {
            if argument == "-" {
                arguments.end().into_iter().try_for_each(|it| take("argument", it))?;
                for_each_puzzle(|listed| take("line", listed))?;
            } else if argument.trim().is_empty() || argument.starts_with('#') {
                take("argument", (number, argument.clone()))?;
            } else {
                let mut listed = argument.split('\n').flat_map(|line| arguments.take(number, line));
                listed.try_for_each(|it| take("argument", it))?;
            }
        }
        arguments.end().into_iter().try_for_each(|it| take("argument", it))?;
        if refused == 0 { Ok(()) } else { Err(Failure::Refused(refused)) }
    }
}

/// Reads UTF-8, or the UTF-16 that Windows PowerShell writes.
fn for_each_puzzle(mut take: impl FnMut(Listed) -> Result<(), Failure>) -> Result<(), Failure> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin().lock());
    let (mut input, mut gatherer) = (BufReader::new(decoded), Gatherer::default());
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if (&mut input).take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 > MAX_LINE_BYTES {
            let cause = format!("line {number} is longer than {MAX_LINE_BYTES} bytes");
            return Err(Failure::BadInput(cause));
        }
        gatherer
            .take(number, &String::from_utf8_lossy(&line))
            .into_iter()
            .try_for_each(&mut take)?;
    }
    gatherer.end().into_iter().try_for_each(take)
}
