// The service worker: it keeps one version of the site's files, and answers from those.
//
// tools/build-site puts a line in front that sets `self.SITE`. So a new version of the site changes
// this very script, which browsers never take from their HTTP cache, as they may an imported one.
// They then install the worker afresh, with a cache of its own.

/**
 * @typedef {object} SiteFiles
 * @property {string} version
 * @property {string[]} first Kept on the first visit.
 * @property {Record<string, string[]>} later By part. Each is kept when the page asks for it.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {SITE: SiteFiles}} */ (
  /** @type {unknown} */ (self)
);
const { version, first, later } = worker.SITE;
// Several copies of the site may share a host.
const cachePrefix = `gridwright ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

/**
 * Fetches those of the files that the cache lacks.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function keep(files) {
  const cache = await caches.open(cacheName);
  const found = await Promise.all(files.map((file) => cache.match(file)));
  const missing = files.filter((_, index) => !found[index]);
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @type {Map<string, Promise<void>>} The parts that are being fetched. */
const underWay = new Map();

/**
 * @param {string} part The page may ask for it again before it has come.
 * @returns {Promise<void>}
 */
function keepPart(part) {
  const keeping =
    underWay.get(part) ?? keep(later[part] ?? []).finally(() => underWay.delete(part));
  underWay.set(part, keeping);
  return keeping;
}

/** Deletes the caches of other versions, and takes charge of the open windows. */
async function takeOver() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(cacheName);
  const withoutQuery = request.url.replace(/[?#].*/, "");
  const address = withoutQuery.replace(/\/$/, "/index.html");
  // A file that is on its way into the cache is not fetched a second time.
  const isInPart = (/** @type {string} */ part) =>
    later[part]?.some((file) => new URL(file, worker.location.href).href === address);
  await underWay.get([...underWay.keys()].find(isInPart) ?? "")?.catch(() => {});
  const kept = await cache.match(address);
  if (!kept) return fetch(request);
  // Some hosts redirect index.html, and a page may not come from a redirected response. A copy of
  // the response does not count as one.
  return new Response(kept.body, { headers: kept.headers });
}

worker.addEventListener("install", (event) => event.waitUntil(keep(first)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(keepPart(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
