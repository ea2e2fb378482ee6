// Where the player last was in this page: the screen, and the last puzzle with its view.
import { parsedOrNull, storedText, storeText } from "./local.js";

/** @typedef {{address?: string, identity?: string, view?: ViewState}} Bookmark */

const BOOKMARK_KEY = `starbattle3d-bookmark:${location.pathname.replace(/index\.html$/, "")}`;

/** @returns {Bookmark} */
export const readBookmark = () => ({ ...parsedOrNull(storedText(BOOKMARK_KEY)) });

/** @param {Bookmark} fields */
export function moveBookmark(fields) {
  storeText(BOOKMARK_KEY, JSON.stringify({ ...readBookmark(), ...fields }));
}
