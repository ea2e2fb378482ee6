// The form that asks what new puzzle to make.

import { capitalised } from "../../play/words.js";
import { tag } from "../../ui/markup.js";
import { topBar } from "../gallery.js";

/** @typedef {Record<string, {title: string, family: string, levels: string[]}>} Boards */
/** @typedef {Record<string, {title: string, boards: Boards}>} Offers */
/** @typedef {{game: string, board: string, level: string}} Wish */

/** @type {Wish} */
export const USUAL_WISH = { game: "star-battle", board: "cube-4", level: "medium" };

/**
 * Fills a list, and chooses the first of the `wanted` values that it has.
 * @param {HTMLSelectElement} list @param {Node[]} options @param {string[]} wanted
 */
function fill(list, options, wanted) {
  list.replaceChildren(...options);
  const values = [...list.options].map(({ value }) => value);
  list.value = wanted.find((value) => values.includes(value)) ?? values[0];
}

/** @param {Boards} boards */
function byFamily(boards) {
  const all = Object.entries(boards);
  return [...new Set(all.map(([, { family }]) => family))].map((label) => {
    const own = all.filter(([, { family }]) => family === label);
    const options = own.map(([name, { title }]) => new Option(title, name));
    return tag("optgroup", { label }, options);
  });
}

/** @param {Offers} offers @param {Wish} wish @param {(wish: Wish) => void} make */
export function wishScreen(offers, wish, make) {
  const [game, board, level] = ["game", "board", "level"].map((name) =>
    Object.assign(document.createElement("select"), { name }),
  );
  function offerLevels() {
    const { levels } = offers[game.value].boards[board.value];
    const options = levels.map((name) => new Option(capitalised(name), name));
    fill(level, options, [level.value || wish.level, USUAL_WISH.level]);
  }
  function offerBoards() {
    const options = byFamily(offers[game.value].boards);
    fill(board, options, [board.value || wish.board, USUAL_WISH.board]);
    offerLevels();
  }
  const games = Object.entries(offers).map(([name, { title }]) => new Option(title, name));
  fill(game, games, [wish.game]);
  offerBoards();
  game.onchange = offerBoards;
  board.onchange = offerLevels;
  const fields = [game, board, level].map((list) => tag("label", {}, capitalised(list.name), list));
  const onclick = () => make({ game: game.value, board: board.value, level: level.value });
  const button = tag("button.chip.main", { type: "button", onclick }, "Make a puzzle");
  const title = "New puzzle";
  return { title, content: [topBar(title, "puzzles"), tag("div.form", {}, fields, button)] };
}
