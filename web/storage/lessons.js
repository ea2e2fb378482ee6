// Which lessons of the course the player has finished.
import { storedText, storeText } from "./local.js";

const FINISHED_KEY = "starbattle3d-lessons";

/** @type {string[]} A browser may refuse to store these, and Save progress must still have them. */
const finishedInThisVisit = [];

export const finishedLessons = () =>
  new Set([...(storedText(FINISHED_KEY)?.split(" ") ?? []), ...finishedInThisVisit]);

/** @param {string[]} ids */
export function finishLessons(ids) {
  const all = new Set([...finishedLessons(), ...ids]);
  if (!storeText(FINISHED_KEY, [...all].join(" "))) finishedInThisVisit.push(...ids);
}
