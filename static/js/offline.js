// Installs the service worker, and lets a new release take over between rounds.

import { RELEASE } from './assets.js';
import { loaded } from './words.js';

/**
 * The worker keeps only the languages that are used. Those that loaded before it came are left
 * for it as the keys of a cache, as an older release's would be.
 * @returns {Promise<void>}
 */
async function register() {
  const workers = navigator.serviceWorker;
  if (!workers.controller) {
    const wishes = await caches.open(`petalogic ${new URL('.', location.href)} wishes`);
    await Promise.all([...loaded.keys()].map((tag) => wishes.put(`words/${tag}.game.json`, new Response())));
  }
  await workers.register('sw.js');
}

/** @returns {Promise<void>} */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!RELEASE) {
    // A release may have been served from this address before.
    await (await workers.getRegistration())?.unregister();
    return;
  }
  const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]')).src;
  let outdated = false;
  const check = async () => {
    outdated = !(await caches.match(script));
    if (outdated && document.querySelector('.home')) location.reload();
  };
  // A new worker has dropped the old release's cache by the time that it has activated.
  workers.addEventListener('controllerchange', () => {
    if (workers.controller?.state === 'activated') check();
    else workers.controller?.addEventListener('statechange', check, { once: true });
  });
  document.addEventListener('click', ({ target }) => {
    if (outdated && /** @type {Element} */ (target).closest('[data-testid=summary] button')) location.reload();
  }, true);
  await register();
  const lookForRelease = () => workers.ready.then((registration) => registration.update()).catch(() => {});
  document.addEventListener('petalogic-answer', lookForRelease, { once: true });
  document.addEventListener('petalogic-finish', lookForRelease);
}

/**
 * For the other pages. On a first visit the worker has not seen their files, so they ask again.
 * @returns {Promise<void>}
 */
export async function keepOpenedPage() {
  const workers = navigator.serviceWorker;
  if (!RELEASE || workers.controller) return;
  workers.addEventListener('controllerchange', () => {
    const files = [location.pathname, ...performance.getEntriesByType('resource').map(({ name }) => name)];
    for (const file of files) fetch(file).catch(() => {});
  }, { once: true });
  await register();
}
