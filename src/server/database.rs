//! The connections to SQLite or PostgreSQL, and the schema. Every statement serves both.

use std::path::Path;
use std::time::{Duration, SystemTime};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr};

/// Version 1 first. Each has a fixture in `tests/golden/school`.
pub const MIGRATIONS: [&str; 1] = [include_str!("migrations/0001-first.sql")];

pub const ROWS_A_STATEMENT: usize = 200;
const SQLITE_READERS: u32 = 4;
const POSTGRES_READERS: u32 = 8;
const POSTGRES_WRITERS: u32 = 3;
const PATIENCE: Duration = Duration::from_secs(5);
/// A commit is on the disk before it returns, and what is deleted is overwritten.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 16000000";

pub type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Clone, Debug)]
pub struct Database {
    pub(super) read: AnyPool,
    /// SQLite has one writer at a time, so for it this has one connection.
    pub(super) write: AnyPool,
    is_sqlite: bool,
}

/// Why the server or one of its commands cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    BadInput(String),
    #[error("the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Database {
    /// The address of the SQLite database in this file, which is made if it is missing.
    pub fn url_of_file(path: &Path) -> String {
        let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        format!("sqlite:{path}?mode=rwc")
    }

    /// Also brings the schema up to date.
    pub async fn open(url: &str) -> Result<Self, Fault> {
        let database = Self::connect(url).await?;
        database.migrate(MIGRATIONS.len()).await?;
        Ok(database)
    }

    pub(super) async fn connect(url: &str) -> Result<Self, Fault> {
        sqlx::any::install_default_drivers();
        let is_sqlite = url.starts_with("sqlite:");
        if !is_sqlite && !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err(Fault::BadInput("a database's address begins with postgres://".into()));
        }
        // A pool would only say that it timed out, and not why.
        AnyConnection::connect(url).await?.close().await?;
        let pool = |most| {
            let options = AnyPoolOptions::new().max_connections(most).acquire_timeout(PATIENCE);
            options.test_before_acquire(false).after_connect(move |connection, _| {
                Box::pin(async move {
                    if is_sqlite {
                        connection.execute(SQLITE_SETTINGS).await?;
                    }
                    Ok(())
                })
            })
        };
        let (readers, writers) =
            if is_sqlite { (SQLITE_READERS, 1) } else { (POSTGRES_READERS, POSTGRES_WRITERS) };
        let write = pool(writers).connect(url).await?;
        Ok(Self { read: pool(readers).connect(url).await?, write, is_sqlite })
    }

    pub(super) async fn migrate(&self, up_to: usize) -> Result<(), Fault> {
        let migration = |(version, sql): (i64, &&'static str)| {
            Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        let migrator =
            Migrator::with_migrations((1..).zip(&MIGRATIONS[..up_to]).map(migration).collect());
        migrator.run(&self.write).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => {
                Fault::BadInput("this database is from a newer version of Petalogic".into())
            }
            error => Fault::Database(error.into()),
        })
    }

    /// For a change by a teacher. These take turns, across all processes. Gives the new revision.
    pub(super) async fn turn(&self) -> sqlx::Result<(Transaction, i64)> {
        let mut transaction = self.write.begin().await?;
        let raise =
            sqlx::query_scalar("UPDATE school SET revision = revision + 1 RETURNING revision");
        let revision = raise.fetch_one(&mut *transaction).await?;
        Ok((transaction, revision))
    }

    /// All that it reads is of one moment.
    pub(super) async fn snapshot(&self) -> sqlx::Result<Transaction> {
        let begin = if self.is_sqlite { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ" };
        self.read.begin_with(begin).await
    }

    /// SQLite's journal may still hold the pages of what was deleted.
    pub(super) async fn wipe_journal(&self) -> sqlx::Result<()> {
        if self.is_sqlite {
            self.write.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }

    pub async fn close(self) {
        self.read.close().await;
        self.write.close().await;
    }
}

/// The statement, with blanks for this many rows in place of its `?`.
pub fn with_rows(sql: &str, rows: usize, columns: usize) -> AssertSqlSafe<String> {
    let blanks: Vec<_> = (1..=rows * columns).map(|number| format!("${number}")).collect();
    let rows: Vec<_> = blanks.chunks(columns).map(|row| format!("({})", row.join(","))).collect();
    AssertSqlSafe(sql.replace('?', &rows.join(",")))
}

pub fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
