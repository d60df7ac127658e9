//! The school's server, and the commands that look after its database.

use std::fmt;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::failure::Failure;
use super::output::{self, Output, printable};
use crate::server::{Database, Fault, Server, backup, reset_keeper_password};

const FILE_NAME: &str = "school.sqlite";
const USUAL_SITE: &str = "dist";
/// For files, passwords and checking answers.
const MOST_WORKERS: usize = 16;

#[derive(clap::Args)]
pub struct Storage {
    /// The folder for the SQLite file
    #[arg(long, value_name = "DIR", default_value = "petalogic-data", env = "PETALOGIC_DATA")]
    data: PathBuf,

    /// A PostgreSQL database to use instead, as postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, value_name = "URL", env = "PETALOGIC_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

#[derive(clap::Args)]
pub struct Serve {
    /// The built site [default: dist]
    #[arg(long, value_name = "DIR", env = "PETALOGIC_SITE")]
    site: Option<PathBuf>,

    #[command(flatten)]
    storage: Storage,

    /// 0.0.0.0:8787 opens it to the network, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8787", value_parser = address)]
    listen: SocketAddr,
}

#[derive(clap::Args)]
pub struct Copying {
    /// The backup
    file: PathBuf,

    #[command(flatten)]
    storage: Storage,
}

#[derive(Serialize)]
struct Listening<'a> {
    url: &'a str,
    setup: Option<&'a str>,
}

impl fmt::Display for Listening<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Petalogic is at {0}, and the teacher's desk at {0}teacher.html", self.url)?;
        self.setup.iter().try_for_each(|link| write!(f, "\nMake the first account at {link}"))
    }
}

pub fn serve(Serve { site, storage, listen }: &Serve, output: &mut Output) -> Result<(), Failure> {
    let folder = site.as_deref().unwrap_or(Path::new(USUAL_SITE));
    if !folder.join("index.html").is_file() {
        let cause = format!(
            "{} has no index.html: give --site the folder of the built site",
            folder.display()
        );
        if site.is_some() {
            return Err(Failure::BadInput(cause));
        }
        output::warn(&cause);
    }
    if storage.database.is_none() && is_inside(&storage.data, folder) {
        let cause = format!(
            "{} is inside the site, where anyone could fetch it: give --data another folder",
            storage.data.display()
        );
        return Err(Failure::BadInput(cause));
    }
    run(async {
        let stop = stop_signal()?;
        let server = Server::start(storage.open(true).await?, folder, *listen).await?;
        output.print(&Listening { url: &server.url, setup: server.setup.as_deref() })?;
        output.flush()?;
        server.run(stop).await;
        Ok(())
    })
}

/// The path need not be there yet.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    let nearest = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
    nearest.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

pub fn back_up(Copying { file, storage }: &Copying, output: &mut Output) -> Result<(), Failure> {
    let entries = storage.with(false, async |database| backup::take(database, file).await)?;
    tell(
        output,
        format!("{} holds the school, with {entries} entries", file.display()),
        json!({ "entries": entries }),
    )
}

pub fn restore(Copying { file, storage }: &Copying, output: &mut Output) -> Result<(), Failure> {
    let entries = storage.with(true, async |database| backup::restore(file, database).await)?;
    output::warn(
        &"cards, passwords and deleted pupils are as they were at the backup: change again what has changed since",
    );
    tell(
        output,
        format!("The school is restored, with {entries} entries"),
        json!({ "entries": entries }),
    )
}

pub fn reset_password(storage: &Storage, output: &mut Output) -> Result<(), Failure> {
    let (name, password) = storage.with(false, reset_keeper_password)?;
    let words = format!("{} now has the password {password}", printable(&name));
    tell(output, words, json!({ "name": name, "password": password }))
}

fn tell(output: &mut Output, words: String, json: serde_json::Value) -> Result<(), Failure> {
    Ok(if output.is_json() { output.print_json(&json) } else { output.print(&words) }?)
}

impl Storage {
    fn with<T>(
        &self,
        may_be_new: bool,
        work: impl AsyncFnOnce(&Database) -> Result<T, Fault>,
    ) -> Result<T, Failure> {
        run(async {
            let database = self.open(may_be_new).await?;
            let result = work(&database).await;
            database.close().await;
            result
        })
    }

    async fn open(&self, may_be_new: bool) -> Result<Database, Fault> {
        if let Some(url) = self.database.as_ref().filter(|url| !url.is_empty()) {
            return Database::open(url).await;
        }
        let file = self.data.join(FILE_NAME);
        let about =
            |cause: &dyn fmt::Display| Fault::BadInput(format!("{}: {cause}", self.data.display()));
        if !file.exists() {
            if !may_be_new {
                return Err(about(&"there is no school here: name its folder with --data"));
            }
            make_private(&file).map_err(|error| about(&error))?;
        }
        Database::open(&Database::url_of_file(&file)).await
    }
}

/// Only its owner can read it. SQLite gives its journal the same rights.
fn make_private(file: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(file.with_file_name(""))?;
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = std::net::ToSocketAddrs::to_socket_addrs(text).ok().and_then(|all| all.min());
    found.ok_or("it must be an address and a port, such as 0.0.0.0:8787".into())
}

fn run<T>(work: impl Future<Output = Result<T, Fault>>) -> Result<T, Failure> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.enable_all().max_blocking_threads(MOST_WORKERS).build()?.block_on(work).map_err(
        |fault| match fault {
            Fault::Io(error) => Failure::Io(error),
            fault => Failure::bad_input(fault),
        },
    )
}

/// Ctrl+C, or a service manager's signal. It listens from now on, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
