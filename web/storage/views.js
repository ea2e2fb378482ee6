// The view that the player chose for each board.
import { parsedOrNull, storedText, storeText } from "./local.js";

const VIEWS_KEY = "starbattle3d-views";

/** @returns {Record<string, string>} */
const storedViews = () => ({ ...parsedOrNull(storedText(VIEWS_KEY)) });

/** @param {string} board */
export const chosenViews = (board) => storedViews()[board];

/** @param {string} board @param {string} views */
export function keepViews(board, views) {
  storeText(VIEWS_KEY, JSON.stringify({ ...storedViews(), [board]: views }));
}
