import { css } from './assets.js';

/** @type {Promise<string> | undefined} */
let text;

/**
 * Adopts the game's style sheet, which a strict content security policy allows. Safari before 16.4
 * cannot, and gets a style element.
 * @param {Document | ShadowRoot} root
 * @returns {Promise<void>}
 */
export async function addStyles(root) {
  const rules = await (text ??= css());
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    (root instanceof Document ? root.head : root).append(Object.assign(document.createElement('style'), { textContent: rules }));
  }
}
