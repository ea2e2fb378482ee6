// Keeps a site's page, the files that were visited, and the engine, for use without a network.
// It holds no version of its own: the page that it has kept says which files are current.

import { isOfEdition, namesIn } from "./edition.js";

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// The folder may hold other files, and other sites, which are left alone.
const VISITED = /^(?:boards|lessons|pictures|puzzles|sheets)\/[\w.-]+\?([\da-f]{12})$/;
const ENGINE = /^engine\/[a-z-]+-[\da-f]{12}\.[a-z.]+$/;
// This entry is in the cache once the engine has been loaded.
const ENGINE_WANTED = `${HOME}engine/`;
const PATIENCE_MS = 3000;
const BLANK_BOARD = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 8 8" fill="none"
  stroke="#8886" stroke-width=".1"><path d="M0 0h6v6H0zM2 0v6M4 0v6M0 2h6M0 4h6"/></svg>`;

const ownCache = () => caches.open(`starbattle3d ${HOME}`);
/** Storage that is full or barred must not stop the site. @param {string} address */
const kept = (address) =>
  ownCache()
    .then((cache) => cache.match(address))
    .catch(() => /** @type {Response} */ (null));
/** @param {string} address @param {Response} response */
const keep = (address, response) =>
  ownCache()
    .then((cache) => cache.put(address, response))
    .catch(() => {});

/** @param {string} address */
const nameOf = (address) => (address.startsWith(HOME) ? address.slice(HOME.length) : "..");
/** @param {string} address */
const isPage = (address) => /^(?:index\.html)?(?:[?#]|$)/.test(nameOf(address));
/** @param {string} address */
const isFile = (address) => VISITED.test(nameOf(address)) || ENGINE.test(nameOf(address));

/** @param {Response} response */
async function keepPage(response) {
  const html = await response.text();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  if (response.ok && namesIn(html)) await keep(HOME, new Response(html, { headers }));
}

/** The host's page comes first, unless the host is down or slow. @param {FetchEvent} event */
async function page(event) {
  const fresh = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(fresh.then((response) => keepPage(response.clone())).then(catchUp, () => {}));
  const old = await kept(HOME);
  if (!old) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : old)).catch(() => old),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old)),
  ]);
}

/** Returns a file, which is kept once it has been read to its end. @param {string} address */
async function file(address) {
  const old = await kept(address);
  if (old) return old;
  const edition = /\.js\?(.*)/.exec(nameOf(address))?.[1];
  // While a site is being replaced, the browser's own cache may take in a part of another edition.
  const response = await fetch(address, { cache: edition ? "no-cache" : "default" });
  const type = response.headers.get("Content-Type") ?? "";
  // Some hosts answer for a missing file with a page.
  if (response.status !== 200 || type.includes("html")) return response;
  const [chunks, headers] = [/** @type {BlobPart[]} */ ([]), { "Content-Type": type }];
  // A clone of the response would go on downloading after Cancel.
  const copier = new TransformStream({
    transform(chunk, onward) {
      chunks.push(chunk);
      onward.enqueue(chunk);
    },
    async flush() {
      const content = new Blob(chunks);
      if (!edition || isOfEdition(await content.text(), edition))
        await keep(address, new Response(content, { headers }));
    },
  });
  return new Response(response.body.pipeThrough(copier), { headers });
}

/** Stands in for a picture that is not on the device, which would look broken. */
const blankBoard = () =>
  new Response(BLANK_BOARD, {
    headers: { "Content-Type": "image/svg+xml", "Cache-Control": "no-store" },
  });

/** @param {string} address */
const fetchAhead = async (address) => (await kept(address)) || (await file(address)).blob();

/** Brings what is kept up to the kept page's edition. Without a network, that waits for a visit. */
async function renew() {
  const [cache, home] = [await ownCache(), await kept(HOME)];
  if (!home) return;
  const [edition, ...engine] = namesIn(await home.text());
  for (const { url } of await cache.keys()) {
    const [name, visitedIn] = [nameOf(url), VISITED.exec(nameOf(url))?.[1]];
    if (visitedIn && visitedIn !== edition) {
      await fetchAhead(url.replace(/[^?]*$/, edition));
      await cache.delete(url);
    } else if (ENGINE.test(name) && !engine.includes(name)) await cache.delete(url);
  }
  if (await kept(ENGINE_WANTED)) for (const name of engine) await fetchAhead(HOME + name);
}

let renewal = Promise.resolve();
function catchUp() {
  renewal = renewal.then(renew).catch(() => {});
  return renewal;
}

/** @param {string} address */
async function adopt(address) {
  if (address === ENGINE_WANTED) await keep(address, new Response());
  else if (isPage(address)) await keepPage(await fetch(address, { cache: "force-cache" }));
  else return isFile(address) && fetchAhead(address);
  await catchUp();
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// The page sends the addresses of what it wants kept. See keeping.js.
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled(event.data.map(adopt))),
);
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && isPage(url)) event.respondWith(page(event));
  else if (isFile(url))
    event.respondWith(
      nameOf(url).startsWith("pictures/") ? file(url).catch(blankBoard) : file(url),
    );
});
