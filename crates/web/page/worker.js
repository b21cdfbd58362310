// Keeps one whole version of the site for offline play. It never touches saves or the API.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Two arcades may share an origin under different paths.
const scope = worker.registration.scope;
const prefix = `nearmiss ${scope} `;
const cacheName = prefix + VERSION;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(cacheName);
  // `addAll` stores every file or none. The page is asked for by its folder, because some hosts
  // redirect `index.html`, and a redirected answer cannot be used for a navigation.
  const paths = FILES.map((name) => (name === "index.html" ? "./" : name));
  await cache.addAll(
    paths.map(
      (path) => new Request(path, { cache: path.startsWith("assets/") ? "default" : "no-cache" }),
    ),
  );
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(path, request) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (FILES.includes(name)) {
    event.respondWith(respond(name === "index.html" ? "./" : name, event.request));
  }
});
