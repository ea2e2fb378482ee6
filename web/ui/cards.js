// The card beside the board, and the words of the cards that are not hints.

import { counted } from "../play/rules.js";
import { playingTools } from "../play/tools.js";
import { element, showButtons } from "./buttons.js";

const KEY_HELP = [
  "W, A, S, D move a cursor. Space clicks there, and X right clicks.",
  "K, J, G and P write notes, and T begins a trial. U undoes, E shows errors, and H gives a hint.",
  "Drag or use the arrow keys to move the board, and the wheel to zoom.",
];

export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

/** `next` is the label of the main button, and `actions` are more buttons, as for `showButtons`. */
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

/** As session/storage/logbook.py: only a solve without hints is praised, or can set a best time. */
export function successPage({ seconds, hints, solves, unsaved }) {
  const warning = unsaved ? " This browser is not keeping your progress." : "";
  const page = (text) => ({ title: "Solved!", text: text + warning, success: true });
  const solved = `Solved in ${clockText(seconds)}`;
  if (hints) return page(`${solved}, with ${counted(hints, "hint")}.`);
  const earlier = solves.slice(0, -1).filter((solve) => !solve.hints);
  const best = Math.min(...earlier.map((solve) => solve.seconds));
  const beaten = earlier.length && Math.floor(seconds) < Math.floor(best);
  const news = beaten ? ` That is a new best time: the old one was ${clockText(best)}.` : "";
  return page(`${solved}. Well done!${news}`);
}

function touchHelp(puzzle) {
  const tools = playingTools(puzzle);
  const labels = (kind) =>
    tools.flatMap((tool) => (tool.kind === kind ? tool.label : [])).join(" or ");
  return [
    `With ${labels("piece")}, tap a cell to place one.`,
    `With ${labels("mark")}, tap or drag to rule cells out. Look shows a cell's lines.`,
    "Drag to move the board, and pinch to zoom.",
  ];
}

/** The rules, and the controls of the device in hand. */
export function rulesPages(puzzle) {
  const { goal, rulesText, controls, writing } = puzzle;
  const help = matchMedia("(pointer: coarse)").matches
    ? touchHelp(puzzle)
    : [...controls.map((pair) => pair.join(": ")), ...KEY_HELP];
  return [
    { title: `How to play ${writing.game}`, text: `${goal}. ${rulesText}`, next: "Controls" },
    { title: "Controls", text: help.join("\n") },
  ];
}
