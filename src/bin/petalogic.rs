//! The `petalogic` command.

fn main() -> std::process::ExitCode {
    petalogic::cli::run()
}
