// The game as a whole page: index.html, in a frame or not, and petalogic.html.

import { loadEngine } from './engine.js';
import { frames, showFailure } from './failure.js';
import { framePath, isReload } from './framing.js';
import { isInvited } from './invitation.js';
import { mount, wordsFor } from './mount.js';
import { talkToParent } from './parent.js';
import { addStyles } from './styles.js';
import { scriptWords } from './words.js';

/**
 * The address goes before what an LMS passes, and that before what the page has in
 * `<meta name="petalogic-settings">`.
 * @param {{ lms?: import('./scorm.js').Lms, site?: string }} where `site` is the address of the site, if this is it.
 * @returns {Promise<void>}
 */
export async function startPage({ lms, site }) {
  const frame = /** @type {HTMLElement} */ (document.getElementById('petalogic'));
  const inPage = document.querySelector('meta[name=petalogic-settings]')?.getAttribute('content');
  const query = new URLSearchParams([location.search.slice(1), lms?.settings, inPage].filter(Boolean).join('&'));
  if (site) query.append('desk', site);
  /** @type {import('../petalogic-web.js').Game | undefined} */
  let game;
  const isTop = window.parent === window;
  if (!isTop) talkToParent(query.get('parent'), (name) => game?.command(name));
  addEventListener('hashchange', () => { if (isInvited()) location.reload(); });
  const setting = (/** @type {string} */ name) => query.get(name);
  try {
    const [words] = await Promise.all([wordsFor(setting, lms), loadEngine(), addStyles(document)]);
    frames.add(frame);
    game = mount(frame, {
      setting,
      words,
      target: frame,
      scope: framePath(),
      hadNoScope: !isTop,
      resumes: isTop && (Boolean(site) || isReload()),
      // An LMS shows the one file to one pupil after another, at the same address.
      isShared: !site && !lms && location.protocol !== 'file:' && !isReload(),
      ownsTab: isTop,
      takesCards: !lms,
      linksToPages: isTop && Boolean(site),
      onDrawn: (tag) => { if (document.documentElement.lang !== tag) document.documentElement.lang = tag; },
      lms,
    });
  } catch (error) {
    showFailure(frame, error, await scriptWords(setting('lang')));
  }
}
