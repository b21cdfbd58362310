// Keeps one whole version of the site for offline play, and steps aside once its address serves
// something else. It never touches saves or the API.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Two arcades may share an origin under different paths.
const scope = worker.registration.scope;
const prefix = `nearmiss ${scope} `;
const cacheName = prefix + VERSION;

const PAGE = "index.html";
/** Hosts redirect or forbid either of these. */
const PAGE_PATHS = ["./", PAGE];
/** Every version's page has this. */
const PAGE_MARK = "assets/nearmiss-";
/** On this computer, the answer is worth waiting this long for, so that the arcade never shows. */
const LOCAL_WAIT_MILLISECONDS = /^(127\.|localhost$|\[::1\]$)/.test(location.hostname) ? 300 : 0;

/**
 * A host's own cache may still have the last version's page, so the address is one that is new.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  const assets = FILES.filter((name) => name.startsWith("assets/"));
  for (const path of PAGE_PATHS) {
    const response = await fetch(`${path}?${VERSION}`, { cache: "no-cache" }).catch(Response.error);
    const page = await response.clone().text();
    // A copy, since an answer that was redirected cannot be used for a navigation.
    if (assets.every((name) => page.includes(name))) return new Response(response.body, response);
  }
  throw new Error("the host does not have this version's page yet");
}

/** @returns {Promise<void>} */
async function install() {
  const [page, cache] = [await fetchPage(), await caches.open(cacheName)];
  // `addAll` stores every file or none.
  await cache.addAll(
    FILES.filter((path) => path !== PAGE).map(
      (path) => new Request(path, { cache: path.startsWith("assets/") ? "default" : "no-cache" }),
    ),
  );
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

/**
 * @param {string} [spared]
 * @returns {Promise<void>}
 */
async function dropCaches(spared) {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== spared) await caches.delete(name);
  }
}

/**
 * No answer, or that of a host in trouble, is no reason to give up offline play.
 * @returns {Promise<boolean>}
 */
async function isReplaced() {
  for (const path of PAGE_PATHS) {
    const response = await fetch(path, { cache: "no-cache" });
    const isInTrouble = response.status >= 500 || response.status === 429;
    if (isInTrouble || (await response.text()).includes(PAGE_MARK)) return false;
  }
  return true;
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(name, request) {
  return (await caches.match(name, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function openPage(event) {
  let isAnswered = false;
  const check = isReplaced().then(
    async (isGone) => {
      if (!isGone) return;
      await Promise.all([dropCaches(), worker.registration.unregister()]);
      const client = isAnswered ? await worker.clients.get(event.resultingClientId) : undefined;
      await /** @type {WindowClient | undefined} */ (client)?.navigate(
        client?.url.split("#")[0] ?? scope,
      );
    },
    () => {},
  );
  event.waitUntil(check);
  await Promise.race([
    check,
    new Promise((resolve) => setTimeout(resolve, LOCAL_WAIT_MILLISECONDS)),
  ]);
  isAnswered = true;
  return respond(PAGE, event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropCaches(cacheName).then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (mode === "navigate" && /^(index\.html)?%23/.test(name)) {
    // A chat app has escaped the link's #.
    event.respondWith(Response.redirect(url.replace("%23", "#")));
  } else if (name === PAGE) {
    if (mode === "navigate") event.respondWith(openPage(event));
  } else if (FILES.includes(name)) {
    event.respondWith(respond(name, event.request));
  }
});
