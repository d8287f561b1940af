// The least that keeps the one-button page for offline use. Only the offline benchmark registers it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

async function keep() {
  const cache = await worker.caches.open("button");
  await cache.addAll(["./", "rutter.js", "rutter_bg.wasm"]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(worker.caches.match(event.request, { ignoreVary: true }).then((kept) => kept ?? Response.error()));
});
