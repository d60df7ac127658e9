// The LMS's SCORM 1.2 API, and getting values into it however often it refuses.

/**
 * @typedef {object} Api
 * @property {(empty: '') => string | boolean} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string | boolean} LMSSetValue
 * @property {(empty: '') => string | boolean} LMSCommit
 * @property {(empty: '') => string | boolean} LMSFinish
 * @property {() => string} [LMSGetLastError]
 */

const NOT_INITIALIZED = '301';
const RETRY_MS = 2000;

/** @returns {Api | undefined} */
export function findApi() {
  for (const start of [window, window.opener, window.top?.opener]) {
    for (let view = start; view; view = view.parent === view ? undefined : view.parent) {
      try {
        if (typeof view.API?.LMSInitialize === 'function') return view.API;
      } catch {
        // A window of another origin may lie between the game and the LMS.
      }
    }
  }
  return undefined;
}

/**
 * @param {() => string | boolean} call
 * @returns {boolean} Whether the LMS agreed. One whose page has gone may throw.
 */
export function agrees(call) {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** Holds each value until a commit has taken it. */
export class Reporter {
  #api;
  #onRefusal;
  /** @type {Map<string, string>} */
  #values = new Map();
  /** @type {{ fields: Record<string, string>, index?: number }[]} */
  #interactions = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {Api} api
   * @param {(isRefused: boolean) => void} onRefusal Told after each commit.
   */
  constructor(api, onRefusal) {
    this.#api = api;
    this.#onRefusal = onRefusal;
  }

  /**
   * Passed on at once too, since an LMS may commit by itself as its page closes.
   * @param {string} name
   * @param {string | number} value
   * @returns {void}
   */
  set(name, value) {
    this.#values.set(name, String(value));
    agrees(() => this.#api.LMSSetValue(name, String(value)));
  }

  /**
   * @param {Record<string, string>} fields
   * @returns {void}
   */
  addInteraction(fields) {
    this.#interactions.push({ fields });
  }

  /** @returns {void} */
  commit() {
    clearTimeout(this.#retry);
    const isTaken = this.#send() || (this.#restart() && this.#send());
    if (isTaken) [this.#values, this.#interactions] = [new Map(), []];
    else this.#retry = setTimeout(() => this.commit(), RETRY_MS);
    this.#onRefusal(!isTaken);
  }

  /** @returns {boolean} */
  #send() {
    const api = this.#api;
    return agrees(() => {
      // An LMS need not take interactions, or the ends of the score's range.
      const refused = [...this.#values].filter(([name, value]) => String(api.LMSSetValue(name, value)) !== 'true');
      if (refused.some(([name]) => /suspend_data|score\.raw/.test(name))) return false;
      for (const interaction of this.#interactions) {
        interaction.index ??= Number(api.LMSGetValue('cmi.interactions._count')) || 0;
        for (const [name, value] of Object.entries(interaction.fields)) api.LMSSetValue(`cmi.interactions.${interaction.index}.${name}`, value);
      }
      return api.LMSCommit('');
    });
  }

  /** @returns {boolean} The LMS may have ended the session while the page was in the back/forward cache. */
  #restart() {
    return agrees(() => {
      this.#api.LMSCommit('');
      return String(this.#api.LMSGetLastError?.()) === NOT_INITIALIZED && this.#api.LMSInitialize('');
    });
  }
}
