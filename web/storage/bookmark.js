// Where the player last was in this page: the last puzzle, with its view.
import { parsedOrNull, storedText, storeText } from "./local.js";

/** @typedef {{identity?: string, view?: ViewState}} Bookmark */

const BOOKMARK_KEY = `starbattle3d-bookmark:${location.pathname.replace(/index\.html$/, "")}`;

/** @returns {Bookmark} */
export const readBookmark = () => ({ ...parsedOrNull(storedText(BOOKMARK_KEY)) });

/** @param {Bookmark} bookmark */
export const moveBookmark = (bookmark) => storeText(BOOKMARK_KEY, JSON.stringify(bookmark));
