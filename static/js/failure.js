// Says in plain HTML why the wasm cannot run.

/** @type {Record<string, string>} */
const CANNOT_START = { en: 'Petalogic cannot start.', nl: 'Petalogic kan niet starten.', es: 'Petalogic no puede empezar.' };

/** @type {Record<string, string[]>} */
const BROKE_DOWN = {
  en: ['Something went wrong. What you did so far is kept.', 'Play on'],
  nl: ['Er ging iets mis. Wat je tot nu toe deed, is bewaard.', 'Speel verder'],
  es: ['Algo ha fallado. Lo que hiciste hasta ahora está guardado.', 'Seguir'],
};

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
  message.dataset.testid = 'error';
  message.setAttribute('role', 'alert');
  message.append(...content);
  frame.replaceChildren(message);
}

/**
 * The cause is for whoever looks after the page, and stays in English.
 * @param {Element} frame
 * @param {unknown} error
 * @param {string} [lang]
 * @returns {void}
 */
export function showFailure(frame, error, lang) {
  show(frame, `${CANNOT_START[(lang || navigator.language).slice(0, 2)] ?? CANNOT_START.en} ${causeOf(String(error))}`);
}

/**
 * Called by the wasm as it panics. Every change was saved as it was made, so a reload goes on from there.
 * @param {string} cause
 * @returns {void}
 */
export function showPanic(cause) {
  for (const frame of frames) {
    const [words, label] = BROKE_DOWN[frame.firstElementChild?.closest('[lang]')?.getAttribute('lang') ?? ''] ?? BROKE_DOWN.en;
    const button = Object.assign(document.createElement('button'), { textContent: `▶ ${label}`, onclick: () => location.reload() });
    button.dataset.testid = 'reload';
    button.style.cssText = 'display:block;margin:1em 0;padding:1em;font:inherit';
    show(frame, words, button, Object.assign(document.createElement('small'), { textContent: cause }));
  }
}

/**
 * @param {string} error
 * @returns {string}
 */
function causeOf(error) {
  if (typeof WebAssembly !== 'object') return 'This browser has no WebAssembly, or it is turned off.';
  if (/content.security|unsafe-eval|CSP/i.test(error)) {
    return "This page's Content Security Policy forbids WebAssembly. Its script-src needs 'wasm-unsafe-eval'.";
  }
  if (/fetch|network|load failed|magic/i.test(error)) {
    return `Its WebAssembly file could not be loaded. It must be beside the script, and allowed by CORS and connect-src. (${error})`;
  }
  return `This browser may be too old for its WebAssembly. (${error})`;
}
