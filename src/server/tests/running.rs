//! A server with a database of its own, and requests to it.

use std::path::Path;
use std::rc::Rc;

use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::{HeaderMap, Request};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::server::{Database, Server, secret};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

/// An empty database.
pub struct Storage {
    pub url: String,
    pub folder: TempDir,
}

pub struct Running {
    pub runtime: Runtime,
    pub storage: Rc<Storage>,
    pub database: Database,
    pub host: String,
    pub setup_token: Option<String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Storage {
    pub fn new(kind: Kind) -> Rc<Self> {
        let folder = TempDir::new().unwrap();
        let mut url = Database::url_of_file(&folder.path().join("a school?.sqlite"));
        if kind == Kind::Postgres {
            let cluster = std::env::var("PETALOGIC_TEST_POSTGRES").unwrap();
            let name = format!("school_{:x}", secret::id());
            Runtime::new().unwrap().block_on(async {
                let database = Database::connect(&cluster).await.unwrap();
                database
                    .write
                    .execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                    .await
                    .unwrap();
                database.close().await;
            });
            url = format!("{}/{name}", cluster.rsplit_once('/').unwrap().0);
        }
        Rc::new(Self { url, folder })
    }
}

impl Running {
    pub fn new(kind: Kind) -> Self {
        Self::on(Storage::new(kind))
    }

    /// It shares nothing with another on the same storage but the database.
    pub fn on(storage: Rc<Storage>) -> Self {
        let runtime = Runtime::new().unwrap();
        let database = runtime.block_on(Database::open(&storage.url)).unwrap();
        let start =
            Server::start(database.clone(), Path::new("no site"), ([127, 0, 0, 1], 0).into());
        let server = runtime.block_on(start).unwrap();
        let host = server.url.split('/').nth(2).unwrap().to_owned();
        let setup_token =
            server.setup.as_ref().map(|link| link.rsplit('=').next().unwrap().to_owned());
        runtime.spawn(server.run(std::future::pending::<()>()));
        Self { runtime, storage, database, host, setup_token }
    }

    pub fn call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<String>,
    ) -> Reply {
        let mut request = Request::builder().method(method).uri(path).header("host", &self.host);
        for (name, value) in
            headers.iter().chain(body.is_some().then_some(&("content-type", "application/json")))
        {
            request = request.header(*name, *value);
        }
        let request = request.body(Full::new(Bytes::from(body.unwrap_or_default()))).unwrap();
        self.runtime.block_on(async {
            let stream = tokio::net::TcpStream::connect(&self.host).await.unwrap();
            let (mut sender, connection) =
                hyper::client::conn::http1::handshake(TokioIo::new(stream)).await.unwrap();
            tokio::spawn(connection);
            let (parts, body) = sender.send_request(request).await.unwrap().into_parts();
            let text = String::from_utf8(body.collect().await.unwrap().to_bytes().into()).unwrap();
            Reply { status: parts.status.as_u16(), headers: parts.headers, text }
        })
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.call("POST", path, &[], Some(body.to_string()))
    }

    pub fn sql(&self, statements: &str) {
        self.runtime.block_on(self.database.write.execute(AssertSqlSafe(statements))).unwrap();
    }

    pub fn count(&self, rows: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        self.runtime.block_on(count.fetch_one(&self.database.read)).unwrap()
    }
}

impl Reply {
    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// The status, and the name of the cause.
    #[track_caller]
    pub fn refusal(&self) -> (u16, &str) {
        (self.status, self.text.split('"').nth(3).unwrap_or(&self.text))
    }

    #[track_caller]
    pub fn cookie(&self) -> String {
        assert_eq!(self.status, 200, "{}", self.text);
        self.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
    }
}
