//! The server and its database, as processes that can be measured and killed.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Linux counts processor time in these.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

pub struct Storage {
    pub kind: Kind,
    /// Whether the folder is a small disk of its own, which can be filled.
    pub is_own_disk: bool,
    folder: TempDir,
    url: String,
}

pub struct Server {
    pub port: u16,
    pub setup_token: String,
    child: Child,
}

impl Storage {
    /// Only root can give it a disk of its own.
    pub fn new(kind: Kind, wants_own_disk: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let mut mount = Command::new("mount");
        mount
            .args(["-t", "tmpfs", "-o", "size=300m", "tmpfs"])
            .arg(folder.path())
            .stderr(Stdio::null());
        let is_own_disk = wants_own_disk && mount.status().is_ok_and(|status| status.success());
        let mut storage = Self { kind, is_own_disk, folder, url: String::new() };
        storage.url = storage.postgres("start");
        storage
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `start` gives its address, and `stop` is a crash. With SQLite it does nothing.
    pub fn postgres(&self, action: &str) -> String {
        if self.kind == Kind::Sqlite {
            return String::new();
        }
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"));
        let output =
            script.arg(action).arg(self.folder.path()).stderr(Stdio::inherit()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_petalogic"));
        command
            .args([subcommand, "--json", "--database", &self.url, "--data"])
            .arg(self.folder.path());
        command
    }

    /// PostgreSQL's processes.
    pub fn processes(&self) -> Vec<u32> {
        let Ok(note) = std::fs::read_to_string(self.path("data/postmaster.pid")) else {
            return Vec::new();
        };
        let first = note.lines().next().unwrap();
        let others = std::fs::read_to_string(format!("/proc/{first}/task/{first}/children"))
            .unwrap_or_default();
        others.split_whitespace().chain([first]).map(|id| id.parse().unwrap()).collect()
    }

    pub fn megabytes(&self) -> u64 {
        let data = if self.kind == Kind::Sqlite { "school.sqlite" } else { "data/base" };
        bytes_in(&self.path(data)) >> 20
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.postgres("stop");
        if self.is_own_disk {
            let _ = Command::new("umount").arg(self.folder.path()).status();
        }
    }
}

impl Server {
    /// Port 0 picks a free one.
    pub fn start(storage: &Storage, port: u16) -> Self {
        let mut command = storage.command("serve");
        command
            .args(["--listen", &format!("127.0.0.1:{port}")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .expect("the server did not start");
        let said: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let after = |key: &str, sign| {
            said[key].as_str().unwrap_or_default().rsplit(sign).next().unwrap().to_owned()
        };
        Self {
            port: after("url", ':').trim_end_matches('/').parse().unwrap(),
            setup_token: after("setup", '='),
            child,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

/// With SIGKILL.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn processor_seconds(processes: &[u32]) -> f64 {
    let ticks = |id: &u32| -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        stat.rsplit(") ")
            .next()
            .unwrap()
            .split(' ')
            .skip(11)
            .take(2)
            .map(|it| it.parse::<f64>().unwrap())
            .sum()
    };
    processes.iter().map(ticks).sum::<f64>() / TICKS_A_SECOND
}

/// The sum of a field of a file in `/proc/ID`.
pub fn megabytes(processes: &[u32], file: &str, field: &str) -> u64 {
    let kilobytes = |id: &u32| -> Option<u64> {
        let text = std::fs::read_to_string(format!("/proc/{id}/{file}")).ok()?;
        text.lines()
            .find_map(|line| line.strip_prefix(field))?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    processes.iter().filter_map(kilobytes).sum::<u64>() >> 10
}

fn bytes_in(path: &Path) -> u64 {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| bytes_in(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().map_or(0, |file| file.len()),
    }
}
