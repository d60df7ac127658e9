// Loads each language's words when they are first wanted.

import { FIRST_PART, fetchWords } from './assets.js';
import { ENGLISH, LANGUAGES } from './generated.js';

/** @typedef {import('./assets.js').Catalogue & { tag: string }} Words */

const CHOSEN = 'petalogic/chosen-language';
const PATIENCE_MS = 8000;

/** @type {Map<string, Promise<Words>>} */
const asked = new Map();

/** @type {Map<string, Words>} */
export const loaded = new Map();

/** @type {'game' | 'all'} The game needs only part of the words. */
let part = 'game';

/** @type {Promise<Words> | undefined} */
let ofPage;

/**
 * The language with this very tag, or else one with its first part, as in src/text/language.rs.
 * @param {string | null | undefined} wish
 * @returns {string | undefined}
 */
export function knownLanguage(wish) {
  const parts = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/);
  const wished = parts(wish?.trim() ?? '');
  return LANGUAGES.find((tag) => parts(tag).join() === wished.join()) ?? LANGUAGES.find((tag) => parts(tag)[0] === wished[0]);
}

/**
 * @param {string} tag
 * @param {import('./assets.js').Part} [wanted]
 * @returns {Promise<Words>}
 */
export function loadWords(tag, wanted = part) {
  const key = `${tag}.${wanted}`;
  const loading = asked.get(key) ?? fetchInTime(tag, wanted);
  asked.set(key, loading);
  loading.then((words) => loaded.set(tag, words), () => asked.delete(key));
  return loading;
}

/**
 * Another language is better than a game that never starts.
 * @param {string} tag
 * @param {import('./assets.js').Part} wanted
 * @returns {Promise<Words>}
 */
function fetchInTime(tag, wanted) {
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ cause) => reject(new Error(`the words for "${tag}" could not be fetched: ${cause}`));
    const timer = setTimeout(fail, PATIENCE_MS, 'no answer');
    fetchWords(tag, wanted).then((catalogue) => resolve({ tag, ...catalogue }), fail).finally(() => clearTimeout(timer));
  });
}

/**
 * In the first of these languages that there is, or the browser's. Offline, any that is at hand will do.
 * @param {...(string | null | undefined)} wishes
 * @returns {Promise<Words>}
 */
export function firstWords(...wishes) {
  const best = [...wishes, ...navigator.languages].map(knownLanguage).find(Boolean) ?? 'en';
  const others = LANGUAGES.filter((tag) => tag !== best);
  const first = part === 'game' ? FIRST_PART : part;
  return others.reduce((words, tag) => words.catch(() => loadWords(tag, first)), loadWords(best, first));
}

/**
 * For the teacher's page, the classic game and the lab.
 * @returns {Promise<Words>}
 */
export function pageWords() {
  part = 'all';
  // The game leaves its player's language here when it opens such a page.
  const players = stored(() => sessionStorage.getItem('petalogic/lang'));
  return (ofPage ??= firstWords(new URLSearchParams(location.search).get('lang'), players));
}

/**
 * What the scripts say themselves. It never fails, since it is how they tell of failures.
 * @param {string | null} [wish]
 * @returns {Promise<Record<string, string>>}
 */
export function scriptWords(wish) {
  return (ofPage ?? firstWords(wish)).then(({ script }) => script, () => ENGLISH);
}

/** @returns {string | null | undefined} What the device's last player chose, which is known before the wasm runs. */
export function lastChosen() {
  return stored(() => localStorage.getItem(CHOSEN));
}

/**
 * @param {string | undefined} tag
 * @returns {void}
 */
export function noteChosen(tag) {
  stored(() => (tag ? localStorage.setItem(CHOSEN, tag) : localStorage.removeItem(CHOSEN)));
}

/**
 * @template Result
 * @param {() => Result} use
 * @returns {Result | undefined} Nothing where storage is blocked.
 */
function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
