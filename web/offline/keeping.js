// The page's side of a site that installs and works offline. installing.py writes these files.

import { namesIn } from "./edition.js";

const SERVICE_WORKER = "starbattle3d-offline.js";
const LINKS = { manifest: "starbattle3d.webmanifest", "apple-touch-icon": "starbattle3d-192.png" };

const isServed = () => location.protocol !== "file:";
/** @param {string} name */
const addressOf = (name) => new URL(name, location.href).href;

/** Starts the service worker if need be, and has it keep these. @param {string[]} addresses */
async function keep(addresses) {
  try {
    const { active, waiting, installing } = await navigator.serviceWorker.register(SERVICE_WORKER);
    (active ?? waiting ?? installing).postMessage(addresses);
  } catch {
    // Plain HTTP and some private windows have no service workers. The site then needs its host.
  }
}

export async function keepSite() {
  if (!isServed()) return;
  for (const [rel, href] of Object.entries(LINKS))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  if (navigator.serviceWorker?.controller?.scriptURL === addressOf(SERVICE_WORKER)) return;
  // The service worker does not see what is loaded before it takes over.
  const watcher = new PerformanceObserver((list) => keep(list.getEntries().map((e) => e.name)));
  for (const type of ["navigation", "resource"]) watcher.observe({ type, buffered: true });
}

/** Has the whole engine kept from now on, with the parts that have not been needed yet. */
export function keepEngine() {
  keep([addressOf("engine/")]);
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * For when a file of the site did not load. If that is because the site has been written again,
 * it reloads the page and never resolves. Otherwise it tells whether the host is out of reach.
 */
export async function reloadIfReplaced() {
  if (!isServed()) return { offline: false };
  let names;
  try {
    names = namesIn(await (await fetch(location.href, { cache: "no-cache" })).text());
  } catch {
    return { offline: true };
  }
  if (!names || `${names}` === `${namesIn(document.head.innerHTML)}`) return { offline: false };
  location.reload();
  return new Promise(() => {});
}
