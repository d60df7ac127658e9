// Where the wasm, the words, the style sheets and the art come from under `trunk serve`. A release replaces
// this module: see scripts/packaging/bundle.js.

/** @typedef {{ script: Record<string, string>, messages: string }} Catalogue As src/assets.rs writes it. */

/** @typedef {'first' | 'game' | 'all'} Part Of the words: for the game at first, for all of the game, and for every page. */

export const RELEASE = false;

/** @type {Part} What a game starts with. Only the released site fetches the rest later. */
export const FIRST_PART = 'game';

/** In the order in which they apply. Those of the screens around a round come with their code. */
export const SHEETS = ['base', 'menus', 'play', 'board', 'help', 'evidence', 'idea', 'rtl', 'element'];

/** @returns {Promise<Response> | BufferSource} */
export function wasm() {
  return fetch(new URL('../petalogic-web_bg.wasm', import.meta.url), { cache: 'no-cache' });
}

/**
 * @param {string} tag
 * @param {Part} part
 * @returns {Promise<Catalogue>}
 */
export async function fetchWords(tag, part) {
  return (await fetch(new URL(`../words/${tag}.${part}.json`, import.meta.url), { cache: 'no-cache' })).json();
}

/** @returns {Promise<string>} */
export async function css() {
  const fetched = SHEETS.map((name) => fetch(new URL(`../css/${name}.css`, import.meta.url), { cache: 'no-cache' }));
  return (await Promise.all(fetched.map(async (response) => (await response).text()))).join('\n');
}

/** @returns {Promise<string>} */
export async function outdoors() {
  return (await fetch(new URL('../outdoors.svg', import.meta.url), { cache: 'no-cache' })).text();
}
