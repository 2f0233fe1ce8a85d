// Serves one version of the site, whole, from a cache. The build puts VERSION and FILES above this.
// A new version waits until the user takes it up or closes the site, so no page gets parts of two.

/* global VERSION, FILES */

const PREFIX = `legegrupper ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil(keepAll()));

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => keep(cache, file)));
}

async function keep(cache, file) {
  // Only the files under assets/ have their content in their names.
  const response = await fetch(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  // Some hosts redirect plan.html to plan, and a page may not be opened from a redirected response.
  await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
}

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(dropOthers());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(self.registration.scope)) return;
  event.respondWith(answer(request));
});

async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const page = `${new URL(request.url).pathname}.html`;
  const kept = (await caches.match(request, options)) ?? (await caches.match(page, options));
  return kept ?? fetch(request);
}
