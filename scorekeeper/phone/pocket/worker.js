// Keeps one whole version of the app, so that it opens with no connection.
// `scorekeeper pocket` writes VERSION and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OURS = `scorekeeper ${worker.registration.scope} `; // other apps may share this host
const CACHE = OURS + VERSION;

worker.addEventListener("install", (event) => {
  // The version in each address passes by any stale copy on the way.
  const fetchInto = async (/** @type {Cache} */ cache, /** @type {string} */ file) => {
    const response = await fetch(`${file}?${VERSION}`, { cache: "reload" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(
      file,
      new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }),
    );
  };
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(FILES.map((file) => fetchInto(cache, file)))));
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((found) => found ?? fetch(event.request)));
});
