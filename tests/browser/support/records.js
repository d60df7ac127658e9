// The game's IndexedDB store, as keys and texts.

function transact([mode, toPut]) {
  return new Promise((resolve) => {
    indexedDB.open('petalogic').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('records', mode);
      const store = transaction.objectStore('records');
      for (const [key, text] of toPut) store.put(text, key);
      const [keys, texts] = [store.getAllKeys(), store.getAll()];
      transaction.oncomplete = () => {
        database.close();
        resolve(keys.result.map((key, index) => [key, texts.result[index]]));
      };
    };
  });
}

export const records = (page) => page.evaluate(transact, ['readonly', []]);
export const putRecords = (page, toPut) => page.evaluate(transact, ['readwrite', toPut]);
export const logSize = async (page) => (await records(page)).filter(([key]) => key.startsWith('log/')).length;
