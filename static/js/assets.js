// Where the wasm, the words and the style sheets come from under `trunk serve`. A release replaces
// this module: see scripts/packaging/bundle.js.

/** @typedef {{ script: Record<string, string>, messages: string }} Catalogue As src/assets.rs writes it. */

export const RELEASE = false;

/** In the order in which they apply. */
export const SHEETS = ['base', 'menus', 'play', 'board', 'help', 'evidence', 'players', 'element'];

/** @returns {Promise<Response> | BufferSource} */
export function wasm() {
  return fetch(new URL('../petalogic-web_bg.wasm', import.meta.url), { cache: 'no-cache' });
}

/**
 * @param {string} tag
 * @param {'game' | 'all'} part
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
