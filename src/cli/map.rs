//! `petalogic map`

use std::path::PathBuf;

use super::failure::Failure;
use super::output::{Output, progress_bar, write_file};
use crate::engine::Board;
use crate::engine::counting::score_map;

const MOST_CODES: u64 = 10_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Any board of up to 10,000 codes
    #[arg(long)]
    board: Board,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Arguments { board, out }: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let side = board.code_count();
    if side > MOST_CODES {
        return Err(Failure::BadInput(format!(
            "a map has at most {MOST_CODES} codes a side, and {board} has {side}"
        )));
    }
    let greys = score_map::greys(*board, &progress_bar("scoring"));
    let mut bytes = Vec::new();
    let written = png::Encoder::new(&mut bytes, side as u32, side as u32)
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&greys));
    written.map_err(std::io::Error::other)?;
    write_file(out, &bytes)?;
    if output.is_json() {
        output.print_json(&serde_json::json!({ "board": board.to_string(), "side": side }))?;
    }
    Ok(())
}
