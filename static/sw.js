// Keeps one release of the whole site for use offline. Scripts and wasm have their content's hash in
// their names, so a page can only ever get the ones that it was built with.

/* global RELEASE_FILES */

/** @type {{ name: string, files: string[], gameFiles: number }} Filled in by scripts/packaging, with the game's files first. */
// @ts-expect-error It is defined only in the release.
const release = RELEASE_FILES;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;

/** Several copies of the site may share an origin, and so its caches. */
const prefix = `petalogic ${worker.registration.scope} `;
const cacheName = prefix + release.name;

const isPage = (/** @type {string} */ name) => /(\/|\.html)$/.test(name);

worker.addEventListener('install', (event) => {
  event.waitUntil((async () => {
    await keep(release.files.slice(0, release.gameFiles));
    // A release replaces another only whole. A first visit that is cut short still leaves the game.
    await keep(release.files).catch((error) => { if (worker.registration.active) throw error; });
    await worker.skipWaiting();
  })());
});

// Each page that opens asks for what is still missing.
worker.addEventListener('message', (event) => event.waitUntil(keep(release.files).catch(() => {})));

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
  if (name) event.respondWith(isPage(name) ? newestPage(event.request, name) : kept(name).then((found) => found ?? fetch(event.request)));
});

/**
 * One at a time, to leave the network to a child who is playing.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function keep(files) {
  const cache = await caches.open(cacheName);
  for (const file of files) if (!(await cache.match(file))) await cache.put(file, await fetchToKeep(file));
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fetchToKeep(file) {
  const neverChanges = /-[\da-f]{10}\./.test(file);
  const response = (neverChanges && await caches.match(file)) || await fetch(file, { cache: neverChanges ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // While a release is being uploaded, a page may still be the old one's.
  const script = isPage(file) && / src="(\w+-\w+\.js)"/.exec(await response.clone().text())?.[1];
  if (script && !release.files.includes(script)) throw new Error(`${file} is of another release`);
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
