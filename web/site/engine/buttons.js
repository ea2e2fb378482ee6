// The menu's entries that lead to the engine.

import { goTo } from "../addresses.js";

/**
 * `board` is a preset, or `p=DATA` for that link's board and rule. The level may be known late.
 * @param {string} game @param {string} board @param {() => string} level @returns {Button}
 */
export const anotherButton = (game, board, level) => ({
  label: "Another like this",
  run: () => goTo(`new/${game}/${board}/${level() || "any"}`),
});

/** @param {string} link @returns {Button} */
export const editButton = (link) => ({ label: "Edit a copy", run: () => goTo(`edit/p=${link}`) });
