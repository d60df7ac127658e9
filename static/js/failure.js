// Says in plain HTML why the wasm cannot run.

/** @type {Record<string, string>} */
const CANNOT_START = { en: 'Petalogic cannot start.', nl: 'Petalogic kan niet starten.', es: 'Petalogic no puede empezar.' };

/**
 * The cause is for whoever looks after the page, and stays in English.
 * @param {Element} frame
 * @param {unknown} error
 * @param {string} [lang]
 * @returns {void}
 */
export function showFailure(frame, error, lang) {
  const message = document.createElement('p');
  message.className = 'failure';
  message.dataset.testid = 'error';
  message.setAttribute('role', 'alert');
  message.textContent = `${CANNOT_START[(lang || navigator.language).slice(0, 2)] ?? CANNOT_START.en} ${causeOf(String(error))}`;
  frame.replaceChildren(message);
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
