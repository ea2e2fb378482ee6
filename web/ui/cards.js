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
  element("card").hidden = !page;
  element("card").classList.toggle("success", Boolean(page?.success));
  element("card-title").textContent = page?.title;
  element("card-text").textContent = page?.text;
  element("card-glossary").textContent = page?.glossary ?? "";
  element("card-body").scrollTop = 0;
  element("next").hidden = !next;
  element("next").textContent = next;
  showButtons(element("card-actions"), actions);
}

/** @param {Puzzle} puzzle */
function touchHelp(puzzle) {
  const tools = playingTools(puzzle);
  /** @param {string} kind */
  const labels = (kind) =>
    tools
      .filter((tool) => tool.kind === kind)
      .map((tool) => tool.label)
      .join(" or ");
  return [
    `With ${labels("piece")}, tap a cell to place one.`,
    `With ${labels("mark")}, tap or drag to rule cells out. Look shows a cell's lines.`,
    "Drag to move the board, and pinch to zoom.",
  ];
}

/**
 * The rules, and the controls of the device in hand.
 * @param {Puzzle} puzzle @param {CommandTable} table
 */
export function rulesPages(puzzle, table) {
  const { goal, rulesText, controls, writing } = puzzle;
  const help = matchMedia("(pointer: coarse)").matches
    ? touchHelp(puzzle)
    : [...controls.map((pair) => pair.join(": ")), ...keyHelp(table)];
  return [
    { title: `How to play ${writing.game}`, text: `${goal}. ${rulesText}`, next: "Controls" },
    { title: "Controls", text: help.join("\n") },
  ];
}
