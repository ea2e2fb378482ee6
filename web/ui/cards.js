// The card beside the board, and the words of the cards that are not hints.

import { playingTools } from "../play/tools.js";
import { element, showButtons } from "./buttons.js";

/** @param {CommandTable} table */
function keyHelp(table) {
  const [click, mark, colour, dot, group, pin, trial, undo, errors, hint] = [
    ...["click", "right_click", "tool:colour", "tool:dot", "tool:group", "tool:pin"],
    ...["begin_trial", "undo", "errors", "hint"],
  ].map((id) => table[id].keys.at(-1));
  return [
    `W, A, S, D move a cursor. ${click} clicks there, and ${mark} right clicks.`,
    `${colour}, ${dot}, ${group} and ${pin} write notes, and ${trial} begins a trial.`,
    `${undo} undoes, ${errors} shows errors, and ${hint} gives a hint.`,
    "Drag or use the arrow keys to move the board, and the wheel to zoom.",
  ];
}

/**
 * `next` is the label of the main button, and `actions` are more buttons, as for `showButtons`.
 * @param {Page} page @param {string} [next] @param {Button[]} actions
 */
export function showCard(page, next, actions = []) {
  // A button that goes out of sight would take the keyboard's place with it.
  const focused = element("card").querySelector(":focus");
  element("card").hidden = !page;
  element("card").classList.toggle("success", Boolean(page?.success));
  element("card-title").textContent = page?.title;
  element("card-text").textContent = page?.text;
  element("card-glossary").textContent = page?.glossary ?? "";
  element("card-body").scrollTop = 0;
  element("next").hidden = !next;
  element("next").textContent = next;
  showButtons(element("card-actions"), actions);
  if (focused && !focused.getClientRects().length) element("board").focus();
}

/** @param {Puzzle} puzzle @param {boolean} oneButton */
function touchHelp(puzzle, oneButton) {
  const nouns = playingTools(puzzle).flatMap(({ kind, noun }) => (kind === "piece" ? [noun] : []));
  return [
    oneButton
      ? `Tap a cell to mark it, and tap again for a ${nouns.join(", then a ")}.`
      : `Tap a cell to place a ${nouns[0]}, and hold it to rule one out.`,
    "Drag to turn a solid, or to paint marks on a flat board. Pinch to zoom.",
    "Notes has more tools. Its Look shows a cell's lines, and changes nothing.",
  ];
}

/**
 * The rules, and the controls of the device in hand.
 * @param {Puzzle} puzzle @param {CommandTable} table @param {boolean} oneButton
 */
export function rulesPages(puzzle, table, oneButton) {
  const { goal, rulesText, controls, writing } = puzzle;
  const help = matchMedia("(pointer: coarse)").matches
    ? touchHelp(puzzle, oneButton)
    : [...controls.map((pair) => pair.join(": ")), ...keyHelp(table)];
  return [
    { title: `How to play ${writing.game}`, text: `${goal}. ${rulesText}`, next: "Controls" },
    { title: "Controls", text: help.join("\n") },
  ];
}
