// Keeps one release of the game for use offline. Scripts and wasm have their content's hash in
// their names, so a page can only ever get the ones that it was built with.

/* global RELEASE_FILES */

/** @type {{ name: string, files: string[], onceOpened: string[] }} Filled in by scripts/packaging. */
// @ts-expect-error It is defined only in the release.
const release = RELEASE_FILES;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;

/** Several copies of the site may share an origin, and so its caches. */
const prefix = `petalogic ${worker.registration.scope} `;
const cacheName = prefix + release.name;

worker.addEventListener('install', (event) => {
  event.waitUntil((async () => {
    const files = [...release.files, ...(await wordsInUse())];
    const cache = await caches.open(cacheName);
    await cache.addAll(files.map((file) => new Request(file, { cache: file === './' ? 'no-cache' : 'default' })));
    await worker.skipWaiting();
  })());
});

worker.addEventListener('activate', (event) => {
  event.waitUntil((async () => {
    await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
    await worker.clients.claim();
  })());
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(worker.registration.scope, '');
  if (name === '' || name === 'index.html') event.respondWith(newestPage(event.request, './'));
  else if (release.onceOpened.includes(name)) event.respondWith(keptOnceOpened(event.request, name));
  else if (release.files.includes(name)) event.respondWith(kept(name).then((response) => response ?? fetch(event.request)));
});

/** @returns {Promise<string[]>} */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
}

/**
 * @param {string} name
 * @returns {string | undefined} For a file of the game's words.
 */
function languageOf(name) {
  return /words\/([^/]+?)(-[\da-f]{10})?\.(first|game)\.json$/.exec(name)?.[1];
}

/** @returns {Promise<string[]>} This release's files for the game's languages that were kept before. */
async function wordsInUse() {
  const requests = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = requests.flat().map(({ url }) => languageOf(url)).filter(Boolean);
  const all = release.onceOpened.filter(languageOf);
  // The first release had every language in its wasm.
  return used.length > 0 ? all.filter((name) => used.includes(languageOf(name))) : all;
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

/**
 * The other pages and the languages, of which a pupil needs few. A language is kept with both its parts.
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function keptOnceOpened(request, name) {
  const response = name.endsWith('.html') ? await newestPage(request, name) : (await kept(name)) ?? (await fetch(request));
  const cache = await caches.open(cacheName);
  if (response.ok) cache.put(name, response.clone()).catch(() => {});
  const siblings = release.onceOpened.filter((other) => other !== name && languageOf(other) && languageOf(other) === languageOf(name));
  for (const sibling of siblings) kept(sibling).then((found) => (found ? undefined : cache.add(sibling))).catch(() => {});
  return response;
}
