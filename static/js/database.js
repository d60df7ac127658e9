// One store of text records in IndexedDB. It is script, since in Rust it would add 4 kB to the download.

const STORE = 'records';

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/** Opened on first use. No other tab can write between a `read` and the `write` that follows it at once. */
export class Connection {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {IDBObjectStore | undefined} */
  #store;

  /**
   * @param {string[]} prefixes
   * @returns {Promise<string[] | undefined>} Keys and texts in turn, or nothing if storage is blocked.
   */
  async read(prefixes) {
    try {
      const store = (this.#store = await this.#begin());
      const records = [];
      for (const prefix of prefixes) {
        const range = IDBKeyRange.bound(prefix, `${prefix}~`);
        const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
        for (const [index, key] of keys.entries()) records.push(String(key), String(texts[index]));
      }
      return records;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string[]} changes Keys and texts in turn. An empty text removes the record.
   * @returns {Promise<boolean>} Whether they are stored.
   */
  write(changes) {
    const store = /** @type {IDBObjectStore} */ (this.#store);
    return new Promise((resolve) => {
      store.transaction.oncomplete = store.transaction.onabort = ({ type }) => resolve(type === 'complete');
      try {
        for (let at = 0; at < changes.length; at += 2) {
          if (changes[at + 1]) store.put(changes[at + 1], changes[at]);
          else store.delete(changes[at]);
        }
      } catch {
        resolve(false);
        store.transaction.abort();
      }
    });
  }

  /** @returns {void} */
  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @returns {Promise<IDBObjectStore>} */
  async #begin() {
    const begin = () => /** @type {IDBDatabase} */ (this.#database).transaction(STORE, 'readwrite').objectStore(STORE);
    try {
      return begin();
    } catch {
      // Not yet open, or dropped, as Safari does to a tab that was long in the background.
      // It asks for no version, since the records carry their own.
      const request = indexedDB.open('petalogic');
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.#database = await resultOf(request);
      // An open connection would block the user from clearing the site's data.
      this.#database.onversionchange = () => this.close();
      return begin();
    }
  }
}
