//! `report` and `calibrate` on simulated logs of up to the original study's size: `cargo bench --bench logs`.

#[allow(dead_code)]
#[path = "../tests/cli/simulated_log.rs"]
mod simulated_log;

use std::process::{Command, Stdio};
use std::time::Instant;

fn main() {
    let path = format!("{}/simulated-log.csv", env!("CARGO_TARGET_TMPDIR"));
    for pupils in [7_000, 14_000, 28_000] {
        std::fs::write(&path, simulated_log::simulate(pupils, 321, 79).csv).unwrap();
        for command in ["report", "calibrate"] {
            let started = Instant::now();
            let mut child = Command::new(env!("CARGO_BIN_EXE_petalogic"))
                .args([command, &path])
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            let mut peak = String::from("unknown");
            while child.try_wait().unwrap().is_none() {
                // Only Linux tells the peak of memory so.
                let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))
                    .unwrap_or_default();
                peak = status
                    .lines()
                    .find_map(|line| line.strip_prefix("VmHWM:"))
                    .map_or(peak, |size| size.trim().to_owned());
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            assert!(child.wait().unwrap().success());
            println!(
                "{command:<10} {:>8} answers  {:>5.1} s  peak {peak}",
                pupils * 79,
                started.elapsed().as_secs_f64()
            );
        }
    }
}
