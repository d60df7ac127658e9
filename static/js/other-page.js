// Starts the teacher's page, the classic game or the lab. Their workers run this script too.

import { frames, showFailure } from './failure.js';
import { keepSite } from './offline.js';
import { pageWords, scriptWords } from './words.js';

/**
 * @param {string} name
 * @param {() => Promise<unknown>} start
 * @returns {void}
 */
export function runPage(name, start) {
  if (typeof document === 'undefined') {
    // As an error, so that the page hears of it.
    start().catch((error) => setTimeout(() => { throw error; }));
    return;
  }
  addEventListener('hashchange', () => {
    if (/^#\//.test(location.hash) && !location.hash.toLowerCase().startsWith(`#/${name}`)) location.replace(`./${location.search}${location.hash}`);
  });
  const frame = /** @type {Element} */ (document.getElementById('petalogic'));
  frames.add(frame);
  // An outdated page can fetch no more words or workers. A view's own changes of address are not trusted events.
  const reloadAtNextView = () => addEventListener('hashchange', ({ isTrusted }) => isTrusted && location.reload());
  // Where service workers are refused, the page works online all the same.
  Promise.all([pageWords(), start()]).then(
    () => keepSite(reloadAtNextView).catch(() => {}),
    async (error) => showFailure(frame, error, await scriptWords()),
  );
}
