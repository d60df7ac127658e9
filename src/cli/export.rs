//! `petalogic export`

use std::io;

use super::Failure;
use super::logs::Files;
use super::output::Output;
use crate::classroom::export;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.help("Progress files from the game; - for standard input")))]
pub struct Arguments {
    #[command(flatten)]
    files: Files,

    /// Number the pupils, and leave out dates and ids
    #[arg(long)]
    anonymous: bool,

    /// Write UTF-16 with tabs, which Excel opens alike in every region
    #[arg(long, conflicts_with = "json")]
    excel: bool,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let rows = export::rows(arguments.files.backups()?, arguments.anonymous);
    if output.is_json() {
        return Ok(rows.iter().try_for_each(|row| output.print_json(row))?);
    }
    let table =
        export::csv(&rows, if arguments.excel { b'\t' } else { b',' }).map_err(io::Error::other)?;
    let text = format!("\u{feff}{table}");
    let bytes = if arguments.excel {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.into_bytes()
    };
    Ok(output.write(&bytes)?)
}
