// Says in plain HTML why the wasm cannot run.

import { ENGLISH } from './generated.js';
import { loaded } from './words.js';

const WAY_BACK = 'petalogic/way-back';

/** @type {string | undefined} */
let taken;

/** The elements that the wasm draws in now. */
export const frames = /** @type {Set<Element>} */ (new Set());

/**
 * @param {Element} frame
 * @param {...(string | Node)} content
 * @returns {void}
 */
function show(frame, ...content) {
  const message = document.createElement('p');
  message.className = 'failure';
  message.dir = 'auto';
  message.dataset.testid = 'error';
  message.setAttribute('role', 'alert');
  message.append(...content);
  frame.replaceChildren(message);
}

/**
 * @param {Element} frame
 * @param {unknown} error
 * @param {Record<string, string>} words From `scriptWords`.
 * @returns {void}
 */
export function showFailure(frame, error, words) {
  const cause = causeOf(String(error));
  const detail = ['not-loaded', 'too-old'].includes(cause) ? ` (${error})` : '';
  show(frame, `${words['cannot-start']} ${words[cause]}${detail}`);
}

/**
 * Reloads, and leaves word of which way was taken.
 * @param {string} way
 * @param {string} label
 * @returns {HTMLElement}
 */
function wayBack(way, label) {
  const button = Object.assign(document.createElement('button'), { textContent: label });
  button.dataset.testid = way;
  button.style.cssText = 'display:block;margin:1em 0;padding:1em;font:inherit';
  button.onclick = () => {
    try {
      sessionStorage[WAY_BACK] = way;
    } finally {
      location.reload();
    }
  };
  return button;
}

/** @returns {string | undefined} The way that led to this load of the page, if it came after a panic. */
export function wayTaken() {
  try {
    taken ??= sessionStorage[WAY_BACK];
    delete sessionStorage[WAY_BACK];
  } catch {
    // Without storage, no round is kept either.
  }
  return taken;
}

/**
 * Called by the wasm as it panics. Every change was saved as it was made, so a reload goes on from
 * there. If that panics too, the round in play may be the cause, and can be left.
 * @param {string} cause
 * @returns {void}
 */
export function showPanic(cause) {
  for (const frame of frames) {
    const tag = frame.firstElementChild?.closest('[lang]')?.getAttribute('lang');
    const words = loaded.get(tag ?? '')?.script ?? ENGLISH;
    const detail = Object.assign(document.createElement('small'), { textContent: cause });
    const newRound = taken ? wayBack('new-round', `↻ ${words['new-round']}`) : '';
    show(frame, words['broke-down'], wayBack('reload', `▶ ${words['play-on']}`), newRound, detail);
  }
}

/**
 * @param {string} error
 * @returns {string} The name of a message in script.ftl.
 */
function causeOf(error) {
  if (typeof WebAssembly !== 'object') return 'no-wasm';
  if (/content.security|unsafe-eval|CSP/i.test(error)) return 'wasm-forbidden';
  return /fetch|network|load failed|magic/i.test(error) ? 'not-loaded' : 'too-old';
}
