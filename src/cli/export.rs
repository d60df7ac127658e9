//! `petalogic export`

use super::failure::Failure;
use super::logs::Files;
use super::output::Output;
use crate::classroom::export;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.help("Hand-ins, class backups or progress files; - for standard input")))]
pub struct Arguments {
    #[command(flatten)]
    files: Files,

    /// Leave out names, dates and ids
    #[arg(long)]
    anonymous: bool,

    /// Write UTF-16 with tabs, which Excel opens alike in every region
    #[arg(long, conflicts_with = "json")]
    excel: bool,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let rows = export::rows(&arguments.files.pupils()?, arguments.anonymous);
    if output.is_json() {
        return Ok(output.write(export::json_lines(&rows).as_bytes())?);
    }
    Ok(output.write(&export::table_file(&rows, arguments.excel))?)
}
