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
  // WordPress writes each & as &#038;, which puts the settings after the first behind a #.
  const inLink = location.search.slice(1) + (/^#(0?38|x26);/.test(location.hash) ? location.hash : '');
  const settings = new URLSearchParams([inLink, lms?.settings, inPage].filter(Boolean).join('&'));
  if (site) settings.append('desk', site);
  /** @type {import('../petalogic-web.js').Game | undefined} */
  let game;
  const isTop = window.parent === window;
  if (!isTop) talkToParent([...settings].find(([name]) => /(^|;)parent$/i.test(name))?.[1] ?? null, (name) => game?.command(name));
  addEventListener('hashchange', () => { if (isInvited()) location.reload(); });
  try {
    const [words] = await Promise.all([wordsFor(settings, lms), loadEngine(), addStyles(document)]);
    frames.add(frame);
    game = mount(frame, {
      settings,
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
    showFailure(frame, error, await scriptWords(settings.get('lang')));
  }
}
