//! A backup is an SQLite file, whichever database it is of. So restoring also moves a school from one
//! kind to the other.

use std::io::Read;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use tempfile::{NamedTempFile, TempPath};

use super::database::{Database, Fault, ROWS_A_STATEMENT, Transaction, with_rows};
use super::school::new_epoch;

/// Each after those that it refers to. Sign-ins are left out.
pub const TABLES: [&str; 10] = [
    "school",
    "accounts",
    "classes",
    "teachers",
    "records",
    "pupils",
    "deleted_pupils",
    "entries",
    "bank",
    "meetings",
];
const SQLITE_MARK: &[u8; 16] = b"SQLite format 3\0";

/// The server may run meanwhile. The file is there only once it is whole. Gives the number of entries.
pub async fn take(database: &Database, file: &Path) -> Result<u64, Fault> {
    if file.exists() {
        return Err(Fault::BadInput(format!("{} is there already", file.display())));
    }
    let folder = std::path::absolute(file)?.with_file_name("");
    let draft = NamedTempFile::new_in(folder).map_err(|error| about(file, error))?.into_temp_path();
    let copy = Database::open(&Database::url_of_file(&draft)).await?;
    let entries = copy_all(database, &copy).await;
    copy.close().await;
    let entries = entries?;
    draft.persist_noclobber(file).map_err(|error| about(file, error))?;
    Ok(entries)
}

/// Only into a database with no accounts, so that nothing is overwritten.
pub async fn restore(file: &Path, database: &Database) -> Result<u64, Fault> {
    if sqlx::query("SELECT id FROM accounts").fetch_optional(&database.read).await?.is_some() {
        let cause = "this database has a school in it already: restore into a new one";
        return Err(Fault::BadInput(cause.into()));
    }
    // An older backup is brought up to date, which must not change the file itself.
    let draft = copy_of(file).map_err(|error| about(file, error))?;
    let backup =
        Database::open(&Database::url_of_file(&draft)).await.map_err(|it| about(file, it))?;
    let entries = match sqlx::query("SELECT epoch FROM school").fetch_optional(&backup.read).await {
        Ok(None) => Err(about(file, "it holds no school")),
        _ => copy_all(&backup, database).await,
    };
    backup.close().await;
    entries
}

fn about(file: &Path, cause: impl std::fmt::Display) -> Fault {
    Fault::BadInput(format!("{}: {cause}", file.display()))
}

fn copy_of(file: &Path) -> std::io::Result<TempPath> {
    let (mut source, mut draft, mut mark) =
        (std::fs::File::open(file)?, NamedTempFile::new()?, [0; 16]);
    if source.read_exact(&mut mark).is_err() || mark != *SQLITE_MARK {
        return Err(std::io::Error::other("it is no backup of a school's server"));
    }
    std::io::copy(&mut mark.chain(source), &mut draft)?;
    Ok(draft.into_temp_path())
}

async fn copy_all(from: &Database, to: &Database) -> Result<u64, Fault> {
    let (mut reading, mut writing, mut entries) =
        (from.snapshot().await?, to.write.begin().await?, 0);
    for table in TABLES {
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *writing).await?;
        let rows =
            sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *reading);
        let mut chunks = rows.try_chunks(ROWS_A_STATEMENT);
        while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
            entries += if table == "entries" { rows.len() as u64 } else { 0 };
            insert(&mut writing, table, rows).await?;
        }
    }
    // Devices see by this that the server may have lost entries, and send theirs again.
    sqlx::query("UPDATE school SET epoch = $1").bind(new_epoch()).execute(&mut *writing).await?;
    writing.commit().await?;
    Ok(entries)
}

/// Every column is a whole number or a text.
async fn insert(writing: &mut Transaction, table: &str, rows: Vec<AnyRow>) -> sqlx::Result<()> {
    let columns = rows[0].len();
    let mut insert =
        sqlx::query(with_rows(&format!("INSERT INTO {table} VALUES ?"), rows.len(), columns));
    for (row, column) in rows.iter().flat_map(|row| (0..columns).map(move |column| (row, column))) {
        insert = match row.try_get::<i64, _>(column) {
            Ok(number) => insert.bind(number),
            Err(_) => insert.bind(row.try_get::<String, _>(column)?),
        };
    }
    insert.execute(&mut **writing).await.map(drop)
}
