//! The school's server under load and under faults, on loopback and on Linux. Every part ends by itself.
//! `cargo bench --bench school -- [sqlite|postgres] [load|full|faults|two]` runs some.

mod client;
mod faults;
mod load;
mod processes;
mod school;

use processes::Kind;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let arguments: Vec<_> = std::env::args().collect();
    let is_named = |name: &&str| arguments.iter().any(|argument| argument == name);
    let chosen = |all: &[&'static str]| -> Vec<_> {
        all.iter().copied().filter(|name| is_named(name) || !all.iter().any(is_named)).collect()
    };
    for database in chosen(&["sqlite", "postgres"]) {
        let kind = if database == "sqlite" { Kind::Sqlite } else { Kind::Postgres };
        for part in chosen(&["load", "full", "faults", "two"]) {
            println!("== {database}: {part}");
            match part {
                "load" => load::on_an_empty_school(kind).await,
                "full" => load::before_and_after_filling(kind).await,
                "faults" => faults::run(kind).await,
                _ => load::across_two_processes(kind).await,
            }
        }
    }
}
