// Keeps the site for offline use, in one cache for each build.
//
// The oldest whole cache is the one that is served. So a new build waits, even through a restart of the
// browser, until offline.js deletes the ones before it. Never rename this file: browsers look here for updates.

// tools/hooks fills these two in, except for a live-reloading `trunk serve`.
const BUILD = "";
/** Each file's hash, by its address. @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `rutter ${SCOPE} `;
const OWN = PREFIX + BUILD;
const pages = new BroadcastChannel(PREFIX);

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function servedCache() {
  for (const cacheName of await cacheNames()) {
    if (await caches.match(`${SCOPE}index.html`, { cacheName })) return cacheName;
  }
}

/** All or nothing. The hashes refuse a file of another build, as from a host that is half updated. */
async function keepBuild() {
  const requests = Object.entries(FILES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  await (await caches.open(OWN)).addAll(requests);
}

async function takeCharge() {
  const served = await servedCache();
  const unwanted = (await cacheNames()).filter((name) => name !== served && name !== OWN);
  await Promise.all(unwanted.map((name) => caches.delete(name)));
  if (served === OWN) await worker.clients.claim();
  pages.postMessage("changed");
}

/** Gets out of the way of a development server at the same address. */
async function retire() {
  await Promise.all((await cacheNames()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
  pages.postMessage("retired");
}

/** @param {FetchEvent} event */
async function respond(event) {
  const cacheName = await servedCache();
  // Something has emptied the caches, and no install will come to fill them.
  if (!cacheName && event.request.mode === "navigate") event.waitUntil(keepBuild().then(takeCharge));

  const file = new URL(event.request.url).pathname.replace(/\/$/, "/index.html");
  const kept = cacheName && (await caches.match(file, { cacheName, ignoreVary: true }));
  if (!kept) return fetch(event.request);
  // Some hosts redirect index.html to its folder, and a browser will not navigate to such a response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  if (BUILD) event.waitUntil(keepBuild());
});

worker.addEventListener("activate", (event) => event.waitUntil(BUILD ? takeCharge() : retire()));

worker.addEventListener("fetch", (event) => {
  if (BUILD && event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(respond(event));
});
