// One store of text records in IndexedDB. It is script, since in Rust it would add 4 kB to the download.

const STORE = 'records';
/** How long a page waits for a transaction to begin, and then leaves the database alone. */
const PATIENCE_MS = 2500;
/** Reading or writing a long log on a slow tablet. */
const LONGEST_STEP_MS = 60_000;

let hasAskedToPersist = false;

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

/**
 * Without this a browser may clear the site's storage when the disk runs low.
 * @returns {void}
 */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Opened on first use. No other tab can write between steps that follow each other at once. */
export class Connection {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {IDBObjectStore | undefined} */
  #store;
  #restsUntil = 0;
  #isClosed = false;

  /** @returns {Promise<true | undefined>} Each step gives nothing if it fails. */
  async begin() {
    if (performance.now() < this.#restsUntil) return undefined;
    this.#store = await this.#within(PATIENCE_MS, async () => {
      const store = (this.#database ?? await this.#open()).transaction(STORE, 'readwrite').objectStore(STORE);
      // This is answered once no other tab holds the store.
      await resultOf(store.get(''));
      return store;
    });
    return this.#store && true;
  }

  /**
   * @param {string[]} prefixes
   * @returns {Promise<string[] | undefined>} Keys and texts in turn.
   */
  read(prefixes) {
    const store = /** @type {IDBObjectStore} */ (this.#store);
    return this.#within(LONGEST_STEP_MS, async () => (await Promise.all(prefixes.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}~`);
      const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
      return keys.flatMap((key, index) => [String(key), String(texts[index])]);
    }))).flat());
  }

  /**
   * @param {string[]} changes Keys and texts in turn. An empty text removes the record.
   * @returns {Promise<boolean | undefined>}
   */
  write(changes) {
    const store = /** @type {IDBObjectStore} */ (this.#store);
    return this.#within(LONGEST_STEP_MS, async () => {
      for (let at = 0; at < changes.length; at += 2) {
        if (changes[at + 1]) store.put(changes[at + 1], changes[at]);
        else store.delete(changes[at]);
      }
      await new Promise((resolve, reject) => { Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }); });
      askToPersist();
      return true;
    });
  }

  /** @returns {void} */
  close() {
    this.#isClosed = true;
    this.#drop();
  }

  /**
   * After a failure the next transaction opens the database anew: Safari drops the connection of
   * a tab that was long in the background.
   * @template Result
   * @param {number} ms
   * @param {() => Promise<Result>} step
   * @returns {Promise<Result | undefined>}
   */
  async #within(ms, step) {
    let timer;
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => {
        this.#restsUntil = performance.now() + PATIENCE_MS;
        reject(new Error('no answer'));
      }, ms);
    });
    try {
      return await Promise.race([step(), late]);
    } catch {
      this.#abort();
      this.#drop();
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @returns {Promise<IDBDatabase>} One that comes too late serves the next transaction. */
  async #open() {
    // It asks for no version, since the records carry their own.
    const request = indexedDB.open('petalogic');
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await resultOf(request);
    // An open connection would block the user from clearing the site's data.
    database.onversionchange = () => database.close();
    if (this.#database || this.#isClosed) database.close();
    else this.#database = database;
    return this.#database ?? database;
  }

  /** @returns {void} */
  #abort() {
    try {
      this.#store?.transaction.abort();
    } catch {
      // It has ended already.
    }
  }

  /** @returns {void} */
  #drop() {
    this.#database?.close();
    this.#database = undefined;
  }
}
