// Keeps one release of the whole site for use offline. Scripts and wasm have their content's hash in
// their names, so a page can only ever get the ones that it was built with.

/* global RELEASE_FILES */

/** @type {{ name: string, files: string[] }} Filled in by scripts/packaging, with the game's files first. */
// @ts-expect-error It is defined only in the release.
const release = RELEASE_FILES;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;

/** Several copies of the site may share an origin, and so its caches. */
const prefix = `petalogic ${worker.registration.scope} `;
const cacheName = prefix + release.name;

worker.addEventListener('install', (event) => {
  event.waitUntil((async () => {
    const cache = await caches.open(cacheName);
    // One at a time, to leave the network to a child who is playing.
    for (const file of release.files) await cache.put(file, await fetchToKeep(file));
    await worker.skipWaiting();
  })());
});

worker.addEventListener('activate', (event) => {
  event.waitUntil((async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  })());
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(worker.registration.scope, '');
  // Some hosts send /teacher.html on to /teacher.
  const name = /^(index(\.html)?)?$/.test(path) ? './' : release.files.find((file) => file === path || file === `${path}.html`);
  if (name) event.respondWith(/(\/|\.html)$/.test(name) ? newestPage(event.request, name) : kept(name).then((found) => found ?? fetch(event.request)));
});

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fetchToKeep(file) {
  const neverChanges = /-[\da-f]{10}\./.test(file);
  const response = (neverChanges && await caches.match(file)) || await fetch(file, { cache: neverChanges ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, since a browser refuses a page that it knows to have been redirected.
  return new Response(response.body, response);
}

/**
 * @param {string} name
 * @returns {Promise<Response | undefined>}
 */
function kept(name) {
  return caches.match(name, { cacheName });
}

/**
 * From the network if that answers soon, so that no stale release is shown.
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function newestPage(request, name) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const impatience = new Promise((resolve) => { setTimeout(resolve, PATIENCE_MS); });
  const response = await Promise.race([fresh.catch(() => undefined), impatience]);
  return response instanceof Response && response.status < 400 ? response : (await kept(name)) ?? fresh;
}
