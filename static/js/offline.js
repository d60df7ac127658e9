// Installs the service worker, and lets a new release take over when nothing is lost by it.

import { RELEASE } from './assets.js';

/**
 * @param {() => void} whenOutdated Called once this page's files are no longer kept.
 * @returns {Promise<void>}
 */
export async function keepSite(whenOutdated) {
  if (!RELEASE) return;
  const workers = navigator.serviceWorker;
  const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]')).src;
  // A new worker has dropped the old release's cache by the time that it has activated.
  const check = async () => (await caches.match(script)) || whenOutdated();
  workers.addEventListener('controllerchange', () => {
    if (workers.controller?.state === 'activated') check();
    else workers.controller?.addEventListener('statechange', check, { once: true });
  });
  (await workers.register('sw.js')).active?.postMessage('keep what is missing');
}

/** @returns {Promise<void>} For the game, which reloads between rounds. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!RELEASE) {
    // A release may have been served from this address before.
    await (await workers.getRegistration())?.unregister();
    return;
  }
  await keepSite(() => {
    if (document.querySelector('.home')) location.reload();
    document.addEventListener('click', ({ target }) => {
      if (/** @type {Element} */ (target).closest('[data-testid=summary] button')) location.reload();
    }, true);
  });
  const lookForRelease = () => workers.ready.then((registration) => registration.update()).catch(() => {});
  document.addEventListener('petalogic-answer', lookForRelease, { once: true });
  document.addEventListener('petalogic-finish', lookForRelease);
}
