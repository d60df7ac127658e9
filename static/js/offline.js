// Installs the service worker, and lets a new release take over between rounds.

import { RELEASE } from './assets.js';

/** @returns {Promise<void>} */
export async function keepSite() {
  if (RELEASE) await navigator.serviceWorker.register('sw.js');
}

/** @returns {Promise<void>} For the game, which also reloads into a new release. */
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
  await keepSite();
  const lookForRelease = () => workers.ready.then((registration) => registration.update()).catch(() => {});
  document.addEventListener('petalogic-answer', lookForRelease, { once: true });
  document.addEventListener('petalogic-finish', lookForRelease);
}
