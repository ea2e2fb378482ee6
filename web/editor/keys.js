// The editor's keys: those of the window's table, digits over a cell, and a cursor for the arrows.

import { commandOf, keyOf } from "../input/keys.js";
import { test } from "./testing.js";

/** @type {Record<string, Point>} */
const ARROWS = { ARROWLEFT: [-1, 0], ARROWRIGHT: [1, 0], ARROWUP: [0, -1], ARROWDOWN: [0, 1] };

/** @param {import("./screen.js").EditScreen} screen @returns {Record<string, () => unknown>} */
function commandsOf(screen) {
  const { board, parts, drafts } = screen;
  const { view, cursor, record } = board;
  /** @param {boolean} secondary */
  const click = (secondary) => () => {
    if (cursor === null || !parts.tool.draws) return;
    /** @type {Ink} */
    const ink = { cells: [cursor], secondary, side: null, vertices: [] };
    screen.draw(ink, true, record);
    screen.liftPen(ink, record);
  };
  const given = [...(parts.working ? [] : parts.toolCommands), "undo", "redo", "escape"];
  return {
    ...Object.fromEntries(given.map((command) => [command, () => screen.give(command)])),
    click: click(false),
    right_click: click(true),
    unfold: () => view.swap(),
    both_views: () => view.toggleBoth(),
    reset_view: () => view.home(),
    zoom_in: () => view.zoom(1.25),
    zoom_out: () => view.zoom(0.8),
    drafts: () => drafts.showList(),
    test_play: () => parts.conditions.includes("draft_shown") && test(drafts),
  };
}

/**
 * Returns what a key does, if anything.
 * @param {KeyboardEvent} event @param {import("./screen.js").EditScreen} screen
 */
function actionOf(event, screen) {
  const [{ board, parts, table }, key] = [screen, keyOf(event)];
  const { view, cursor, record } = board;
  const plain = !event.ctrlKey && !event.metaKey;
  if (plain && key in ARROWS)
    return () => {
      const cell = cursor === null ? view.middleCell() : view.beside(cursor, ARROWS[key]);
      view.follow(cell, cursor ?? cell);
      screen.point(cell);
    };
  if (plain && /^\d$/.test(key) && cursor !== null && parts.conditions.includes("numbering")) {
    const typed = { type: "CellNumbered", cell: cursor, digit: Number(key), board: record.board };
    return () => event.repeat || screen.send(typed);
  }
  const commands = commandsOf(screen);
  const command = commandOf(event, { table, commands });
  return command && (() => (event.repeat && !table[command].repeats) || commands[command]());
}

/** @param {import("./screen.js").EditScreen} screen @param {AbortSignal} signal */
export function listenToKeys(screen, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    /** @param {string} selector */
    const within = (selector) => event.target instanceof Element && event.target.closest(selector);
    if (event.altKey || !screen.parts || document.querySelector("dialog[open]")) return;
    // A menu that was just used keeps its own keys, but not a digit that is meant for a cell.
    if (within("select") && !event.ctrlKey && !event.metaKey && !/^\d$/.test(event.key)) return;
    if (within("button, a") && [" ", "Enter"].includes(event.key)) return;
    const action = actionOf(event, screen);
    if (!action) return;
    event.preventDefault();
    if (keyOf(event) in ARROWS) screen.board.view.canvas.focus();
    action();
  }
  addEventListener("keydown", press, { signal });
}
