// Where the wasm and the style sheets come from under `trunk serve`. A release replaces this
// module: see scripts/packaging/bundle.js.

export const RELEASE = false;

/** In the order in which they apply. */
export const SHEETS = ['base', 'menus', 'play', 'board', 'help', 'players', 'element'];

/** @returns {Promise<Response> | BufferSource} */
export function wasm() {
  return fetch(new URL('../petalogic-web_bg.wasm', import.meta.url), { cache: 'no-cache' });
}

/** @returns {Promise<string>} */
export async function css() {
  const fetched = SHEETS.map((name) => fetch(new URL(`../css/${name}.css`, import.meta.url), { cache: 'no-cache' }));
  return (await Promise.all(fetched.map(async (response) => (await response).text()))).join('\n');
}
