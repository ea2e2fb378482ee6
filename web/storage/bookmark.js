// Where the player last was in this page: the screen, and the last puzzle with its view.
import { storedText } from "./progress.js";

const BOOKMARK_KEY = `starbattle3d-bookmark:${location.pathname.replace(/index\.html$/, "")}`;

/** Returns {address, identity, view}, any of which may be missing. */
export function readBookmark() {
  try {
    return { ...JSON.parse(storedText(BOOKMARK_KEY)) };
  } catch {
    return {};
  }
}

export function moveBookmark(fields) {
  try {
    localStorage.setItem(BOOKMARK_KEY, JSON.stringify({ ...readBookmark(), ...fields }));
  } catch {
    // Without storage, the page opens at its beginning.
  }
}
