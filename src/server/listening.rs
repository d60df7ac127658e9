//! Takes connections until it is told to stop, and then finishes what it has begun.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};

use super::database::{Database, Fault};
use super::refusal::log;
use super::school::{School, Shared};
use super::{api, rating, site};

/// A tablet that falls asleep does not close its connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(75);
const LONGEST_GOODBYE: Duration = Duration::from_secs(10);
const CHORES_EVERY: Duration = Duration::from_secs(5);
/// Tidying comes once in this many turns.
const TURNS_A_TIDYING: u64 = 120;
/// For a school's devices that all come back at once.
const MOST_KNOCKING: u32 = 4096;

pub struct Server {
    /// The site's address, with its final slash.
    pub url: String,
    /// The link that makes the first account, while there is none.
    pub setup: Option<String>,
    listener: TcpListener,
    router: Router,
    school: School,
}

impl Server {
    pub async fn start(
        database: Database,
        site: &Path,
        address: SocketAddr,
    ) -> Result<Self, Fault> {
        // Each device holds a connection, and the usual limit is 1,024.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let listener = listen(address)
            .map_err(|error| Fault::BadInput(format!("cannot listen on {address}: {error}")))?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let (url, school) = (format!("http://{address}/"), Shared::open(database).await?);
        let token = api::setup_token(&school.database).await?;
        let setup = token.map(|token| format!("{url}teacher.html#/teacher/class?setup={token}"));
        let router = api::router(school.clone()).merge(site::router(site));
        Ok(Self { url, setup, listener, router, school })
    }

    pub async fn run(self, stop: impl Future) {
        let Self { mut listener, router, school, .. } = self;
        let (chores, open) = (tokio::spawn(do_chores(school.clone())), GracefulShutdown::new());
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE);
        let mut stop = std::pin::pin!(stop);
        loop {
            let (stream, _) = tokio::select! {
                accepted = Listener::accept(&mut listener) => accepted,
                _ = &mut stop => break,
            };
            let _ = stream.set_nodelay(true);
            let service = TowerToHyperService::new(router.clone());
            tokio::spawn(open.watch(http.serve_connection(TokioIo::new(stream), service)));
        }
        drop(listener);
        chores.abort();
        let goodbye = async {
            open.shutdown().await;
            school.database.clone().close().await;
        };
        let is_clean = tokio::time::timeout(LONGEST_GOODBYE, goodbye).await.is_ok();
        log(if is_clean { "stopped" } else { "stopped, with some requests unanswered" });
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(MOST_KNOCKING)
}

async fn do_chores(school: School) {
    for turn in 1.. {
        tokio::time::sleep(CHORES_EVERY).await;
        if let Err(refusal) = rating::rate_if_due(&school.database).await {
            log(format_args!("rating the bank: {}", refusal.failure.unwrap_or_default()));
        }
        if turn % TURNS_A_TIDYING == 0
            && let Err(error) = school.tidy().await
        {
            log(format_args!("tidying: {error}"));
        }
    }
}
