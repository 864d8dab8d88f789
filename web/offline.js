// A site's service worker. It keeps a copy of one edition, and answers for no other file of the host.
// src/export/site/site_scripts.cpp puts `sknkitEdition` above this text.

/** @typedef {{name: string, files: string[]}} Edition */
const worker = /** @type {ServiceWorkerGlobalScope & {sknkitEdition: Edition}} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
const FILES = worker.sknkitEdition.files.map((name) => FOLDER + name);
const CACHE_PREFIX = `sknkit ${FOLDER} `;
const CACHE = CACHE_PREFIX + worker.sknkitEdition.name;
/** In milliseconds. After it a poor connection counts as none. */
const PATIENCE = 4000;

async function copyEdition() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOtherEditions() {
  for (const name of await caches.keys()) if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** The server's, so that a new edition shows at once. @param {string} address */
async function newestPage(address) {
  const served = fetch(address, { cache: "no-cache", redirect: "manual" });
  const inTime = await Promise.race([served.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  const copy = inTime ? undefined : await caches.match(PAGE, { cacheName: CACHE });
  // A new response, because a browser refuses one that came by a redirect.
  return copy ? new Response(copy.body, copy) : served;
}

worker.addEventListener("install", (event) => event.waitUntil(copyEdition()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (mode === "navigate" && [FOLDER, PAGE].includes(url.split(/[?#]/)[0])) event.respondWith(newestPage(url));
  else if (FILES.includes(url)) event.respondWith(caches.match(url, { cacheName: CACHE }).then((copy) => copy ?? fetch(event.request)));
});
