import { css } from './assets.js';

/** @type {Promise<string> | undefined} */
let text;

/** @type {WeakSet<Node>} */
const withLateStyles = new WeakSet();

/**
 * @param {Document | ShadowRoot} root
 * @returns {Promise<void>}
 */
export async function addStyles(root) {
  adopt(root, await (text ??= css()));
}

/**
 * @param {Element} frame
 * @param {string} rules Those of the screens around a round.
 * @returns {void}
 */
export function addLateStyles(frame, rules) {
  const root = /** @type {Document | ShadowRoot} */ (frame.getRootNode());
  if (frame.isConnected && !withLateStyles.has(root)) {
    withLateStyles.add(root);
    adopt(root, rules);
  }
}

/**
 * A strict content security policy allows an adopted sheet. Safari before 16.4 gets a style element.
 * @param {Document | ShadowRoot} root
 * @param {string} rules
 * @returns {void}
 */
function adopt(root, rules) {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    (root instanceof Document ? root.head : root).append(Object.assign(document.createElement('style'), { textContent: rules }));
  }
}
