// What a closing page had not yet stored. It goes to local storage, the only kind that takes it at
// once, and stays there until the editor next opens.
import { parsedOrNull, storedText, storeText } from "../../storage/local.js";

/**
 * `events` are still to be applied to the draft.
 * @typedef {{draft: import("./storage.js").Draft, events: object[]}} Rescue
 */

const PREFIX = "starbattle3d-draft-rescue:";

/** Returns the function that takes it back. @param {Rescue} rescue */
export function leaveRescue(rescue) {
  const key = `${PREFIX}${rescue.draft.writer}:${rescue.draft.name}:${rescue.events.length}`;
  storeText(key, JSON.stringify({ version: 1, ...rescue }));
  return () => forget(key);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Says whether it was still there. @param {string} key */
function forget(key) {
  const there = storedText(key) !== null;
  if (there) localStorage.removeItem(key);
  return there;
}

/** One that cannot be read is left where it is. @returns {(Rescue & {forget: () => boolean})[]} */
export const rescues = () =>
  storedKeys()
    .map((key) => ({ ...parsedOrNull(storedText(key)), forget: () => forget(key) }))
    .filter(({ version, draft, events }) => version === 1 && draft?.text && Array.isArray(events));
