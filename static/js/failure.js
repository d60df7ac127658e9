// Says in plain HTML why the wasm cannot run.

/** @type {Record<string, string>} */
const CANNOT_START = { en: 'Petalogic cannot start.', nl: 'Petalogic kan niet starten.', es: 'Petalogic no puede empezar.' };

/** @type {Record<string, string[]>} */
const BROKE_DOWN = {
  en: ['Something went wrong. What you did so far is kept.', 'Play on', 'New round'],
  nl: ['Er ging iets mis. Wat je tot nu toe deed, is bewaard.', 'Speel verder', 'Nieuwe ronde'],
  es: ['Algo ha fallado. Lo que hiciste hasta ahora está guardado.', 'Seguir', 'Nueva ronda'],
};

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
    const [words, playOn, newRound] = BROKE_DOWN[frame.firstElementChild?.closest('[lang]')?.getAttribute('lang') ?? ''] ?? BROKE_DOWN.en;
    const detail = Object.assign(document.createElement('small'), { textContent: cause });
    show(frame, words, wayBack('reload', `▶ ${playOn}`), taken ? wayBack('new-round', `↻ ${newRound}`) : '', detail);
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
