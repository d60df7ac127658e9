//! The large shelf: one store of text records in IndexedDB. None means blocked or full.

use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};

use crate::game::save::{Change, Record};

const NAME: &str = "petalogic";
const STORE: &str = "records";

/// Opened on first use.
#[derive(Default)]
pub struct Database(Option<idb::Database>);

/// No other tab can write between its reading and its writing.
pub struct Transaction(idb::Transaction, ObjectStore);

impl Database {
    pub async fn read(&mut self, prefixes: &[String]) -> Option<(Transaction, Vec<Record>)> {
        let begin = |database: &idb::Database| {
            database.transaction(&[STORE], TransactionMode::ReadWrite).ok()
        };
        // Safari drops the connection of a tab that was long in the background.
        let transaction = match self.0.as_ref().and_then(begin) {
            Some(transaction) => transaction,
            None => begin(self.0.insert(open().await?))?,
        };
        let store = transaction.object_store(STORE).ok()?;
        let mut records = Vec::new();
        for prefix in prefixes {
            let range =
                KeyRange::bound(&prefix.into(), &[prefix, "~"].concat().into(), None, None).ok()?;
            let keys = store.get_all_keys(Some(range.clone().into()), None).ok()?.await.ok()?;
            let texts = store.get_all(Some(range.into()), None).ok()?.await.ok()?;
            for (key, text) in keys.iter().zip(&texts) {
                records.push((key.as_string()?, text.as_string().unwrap_or_default()));
            }
        }
        Some((Transaction(transaction, store), records))
    }
}

/// Asks for no version, since the records carry their own.
async fn open() -> Option<idb::Database> {
    let mut request = Factory::new().ok()?.open(NAME, None).ok()?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            let _ = database.create_object_store(STORE, ObjectStoreParams::new());
        }
    });
    let mut database = request.await.ok()?;
    // An open connection would block the user from clearing the site's data.
    database.on_version_change(|event| drop(event.database().map(|database| database.close())));
    Some(database)
}

impl Transaction {
    pub async fn write(self, changes: &[Change]) -> Option<()> {
        let Self(transaction, store) = self;
        let queued = changes.iter().all(|change| match change {
            Change::Put((key, text)) => store.put(&text.into(), Some(&key.into())).is_ok(),
            Change::Remove(key) => store.delete(wasm_bindgen::JsValue::from(key)).is_ok(),
        });
        if !queued {
            let _ = transaction.abort();
            return None;
        }
        transaction.await.ok()?.is_committed().then_some(())
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(database) = &self.0 {
            database.close();
        }
    }
}
