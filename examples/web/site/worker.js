// The service worker. It keeps one whole release of the site, so that the page opens offline and never mixes two.
//
// A new release.js makes the browser install the worker again, into a cache of its own. That one takes over when the
// player agrees, or once every tab is closed. Games are in localStorage, which a worker cannot touch.

importScripts('release.js');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { version, files } = globalThis.BATAMO_RELEASE;
const { scope } = worker.registration;
/** Caches belong to the whole origin, where other sites may live. */
const CACHE_PREFIX = `batamo ${scope} `;
const CACHE = CACHE_PREFIX + version;

/**
 * The page is kept under its folder's address: some hosts redirect index.html there.
 * @param {string} path
 */
function addressOf(path) {
  const { origin, pathname } = new URL(path, scope);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/** Fails, and leaves the last release in use, if a file is missing or is another release's. */
async function keepRelease() {
  const requests = Object.entries({ ...files, 'release.js': '' }).map(
    ([path, integrity]) => new Request(addressOf(path), { cache: 'no-cache', integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(addressOf(request.url), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('message', ({ data }) => data === 'take over' && worker.skipWaiting());
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
