// What the game in an iframe says to the page around it, and takes from it.

const COMMANDS = ['pause', 'resume', 'restart'];

/**
 * Any parent is told the height. Only the one that the address names gets results or is obeyed.
 * @param {string | null} namedParent
 * @param {(name: string) => void} command
 * @returns {void}
 */
export function talkToParent(namedParent, command) {
  let told = 0;
  const tellHeight = () => {
    // As in css/element.css.
    const height = innerWidth < 660 ? 640 : Math.round(Math.min(Math.max(0.66 * innerWidth, 500), 760));
    if (height === told) return;
    told = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: height }, '*');
  };
  tellHeight();
  addEventListener('resize', tellHeight);

  const origin = originOf(namedParent);
  if (!origin) return;
  for (const type of /** @type {const} */ (['petalogic-answer', 'petalogic-finish'])) {
    document.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, origin));
  }
  addEventListener('message', (message) => {
    const name = COMMANDS.find((known) => message.data?.type === `petalogic-${known}`);
    if (name && message.origin === origin && message.source === parent) command(name);
  });
}

/**
 * @param {string | null} address
 * @returns {string | undefined}
 */
function originOf(address) {
  try {
    const { origin } = new URL(address ?? '');
    return /^https?:/.test(origin) ? origin : undefined;
  } catch {
    return undefined;
  }
}
