//! The `PUZZLE…` argument that several subcommands share.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::failure::Failure;
use super::output::{Output, complain};

/// Several times the longest puzzle, so that a file of another sort is refused at once.
const MAX_LINE_BYTES: u64 = 16 * 1024;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Puzzles, or - for one a line on standard input
    #[arg(required = true, value_name = "PUZZLE")]
    puzzles: Vec<String>,
}

impl Puzzles {
    /// Calls `handle` on each puzzle's text. One that it refuses is named, and the rest go on.
    pub fn for_each(
        &self,
        output: &mut Output,
        mut handle: impl FnMut(&str, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut refused = 0;
        let mut take = |source: &str, number: usize, text: &str| match handle(text, output) {
            // A program that writes a line and waits for its result must get it.
            Ok(()) => Ok(output.flush()?),
            Err(Failure::BadInput(cause)) => {
                complain(&format_args!("{source} {number} ({}): {cause}", excerpt(text)));
                refused += 1;
                Ok(())
            }
            Err(failure) => Err(failure),
        };
        for (number, argument) in (1..).zip(&self.puzzles) {
            if argument == "-" {
                for_each_line(|number, line| take("line", number, line))?;
            } else {
                take("argument", number, argument)?;
            }
        }
        if refused == 0 { Ok(()) } else { Err(Failure::Refused(refused)) }
    }
}

/// Reads UTF-8, or the UTF-16 that Windows PowerShell writes, and passes over empty lines.
fn for_each_line(mut take: impl FnMut(usize, &str) -> Result<(), Failure>) -> Result<(), Failure> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin().lock());
    let mut input = BufReader::new(decoded);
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
        let text = String::from_utf8_lossy(&line);
        // Old Macs end lines with CR alone.
        for puzzle in text.split('\r').map(str::trim).filter(|puzzle| !puzzle.is_empty()) {
            take(number, puzzle)?;
        }
    }
    Ok(())
}

fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", start.escape_debug())
}
