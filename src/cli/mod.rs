//! The `petalogic` command: one file a subcommand.

mod calibrate;
mod distribution;
mod explain;
mod export;
mod failure;
mod generate;
mod input;
mod logs;
mod map;
mod output;
mod rate;
mod report;
#[cfg(feature = "server")]
mod school;
mod simulate;
mod solve;
mod static_game;
mod strategy;
mod tableau;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;
use output::Output;

/// Makes and solves Petalogic's flower puzzles.
///
/// A puzzle is a board and its clues, joined by dots: 2x3.AB-gr.AC-gr has two places, the kinds
/// A to C, and two rows that each get a green and a red dot (o is orange).
#[derive(Parser)]
#[command(name = "petalogic", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Make puzzles that have exactly one answer
    Generate(generate::Arguments),
    /// Count a puzzle's answers, and give the answer if there is one only
    Solve(solve::Arguments),
    /// Prove a puzzle's answer in steps that a child could follow
    Explain(explain::Arguments),
    /// Build a puzzle's analytic tableau, and measure or draw it
    Tableau(tableau::Arguments),
    /// Predict a puzzle's difficulty and level
    Rate(rate::Arguments),
    /// Run simulated pupils through the game's choice of puzzles and its rating
    Simulate(simulate::Arguments),
    /// Turn hand-ins and progress files into the answer log, as CSV or JSON Lines
    Export(export::Arguments),
    /// Total each pupil's answers
    Report(logs::Files),
    /// Fit pupils' abilities and puzzles' difficulties to their answers
    Calibrate(calibrate::Arguments),
    /// Play a strategy for the classic game against every secret
    Strategy(strategy::Arguments),
    /// Count how often each score occurs, over all pairs of codes or of rolls
    Distribution(distribution::Arguments),
    /// Draw every pair's score as a PNG picture
    Map(map::Arguments),
    /// Find or check guesses that tell every secret apart when all are made at once
    Static(static_game::Arguments),
    /// Run the school's server: the site, with classes, answers and ratings in one place
    #[cfg(feature = "server")]
    Serve(school::Serve),
    /// Copy the school's database to a new file, also while the server runs
    #[cfg(feature = "server")]
    Backup(school::Copying),
    /// Fill a new database from such a file
    #[cfg(feature = "server")]
    Restore(school::Copying),
    /// Give the school's first account a new password
    #[cfg(feature = "server")]
    ResetPassword(school::Storage),
}

/// Runs the command on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(arguments.json);
    let result = match arguments.command {
        Command::Generate(arguments) => generate::run(&arguments, &mut output),
        Command::Explain(arguments) => explain::run(&arguments, &mut output),
        Command::Tableau(arguments) => tableau::run(&arguments, &mut output),
        Command::Rate(arguments) => rate::run(&arguments, &mut output),
        Command::Simulate(arguments) => simulate::run(&arguments, &mut output),
        Command::Export(arguments) => export::run(&arguments, &mut output),
        Command::Report(files) => report::run(&files, &mut output),
        Command::Calibrate(arguments) => calibrate::run(&arguments, &mut output),
        Command::Strategy(arguments) => strategy::run(&arguments, &mut output),
        Command::Distribution(arguments) => distribution::run(&arguments, &mut output),
        Command::Map(arguments) => map::run(&arguments, &mut output),
        Command::Static(arguments) => static_game::run(&arguments, &mut output),
        Command::Solve(arguments) => solve::run(&arguments, &mut output),
        #[cfg(feature = "server")]
        Command::Serve(arguments) => school::serve(&arguments, &mut output),
        #[cfg(feature = "server")]
        Command::Backup(arguments) => school::back_up(&arguments, &mut output),
        #[cfg(feature = "server")]
        Command::Restore(arguments) => school::restore(&arguments, &mut output),
        #[cfg(feature = "server")]
        Command::ResetPassword(arguments) => school::reset_password(&arguments, &mut output),
    };
    let flushed = output.flush().map_err(Failure::Io);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Refused(1)) => ExitCode::from(2),
        Err(failure) => {
            output::complain(&failure);
            ExitCode::from(if matches!(failure, Failure::Io(_)) { 1 } else { 2 })
        }
    }
}
