// Word of changed records, between the tabs and the elements that share the store.

const NAMESPACE = 'petalogic/';

export class Channel {
  /** Safari has none before 15.4. A game there catches up when it is shown again. */
  #channel = 'BroadcastChannel' in window ? new BroadcastChannel('petalogic') : undefined;
  /** @type {(event: StorageEvent) => void} */
  #onStorage;

  /** @param {(key: string) => void} hear */
  constructor(hear) {
    if (this.#channel) this.#channel.onmessage = ({ data }) => hear(String(data));
    // A message can reach another tab before the change to localStorage does. This comes after it.
    this.#onStorage = ({ key }) => key?.startsWith(NAMESPACE) && hear(key.slice(NAMESPACE.length));
    addEventListener('storage', this.#onStorage);
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  tell(key) {
    this.#channel?.postMessage(key);
  }

  /** @returns {void} */
  close() {
    this.#channel?.close();
    removeEventListener('storage', this.#onStorage);
  }
}
