// The links that were opened lately in this page, the latest first, so that none is lost.
import { parsedOrNull, storedText, storeText } from "./local.js";

/** @typedef {{identity: string, link: string, name: string, facts: string}} RecentLink */

const LINKS_KEY = `starbattle3d-links:${location.pathname.replace(/index\.html$/, "")}`;
const FIELDS = ["identity", "link", "name", "facts"];
const MOST_LINKS = 30;
// A mesh has a long link, and the progress of every puzzle needs the same storage.
const MOST_CHARACTERS = 200_000;

/** @returns {RecentLink[]} */
export function recentLinks() {
  const stored = parsedOrNull(storedText(LINKS_KEY));
  const links = Array.isArray(stored) ? stored : [];
  return links.filter((link) => FIELDS.every((field) => typeof link?.[field] === "string"));
}

/** @param {RecentLink} latest */
export function rememberLink(latest) {
  let room = MOST_CHARACTERS;
  const earlier = recentLinks().filter(({ identity, link }) => {
    if (identity === latest.identity || link.length > room) return false;
    room -= link.length;
    return true;
  });
  storeText(LINKS_KEY, JSON.stringify([latest, ...earlier].slice(0, MOST_LINKS)));
}
