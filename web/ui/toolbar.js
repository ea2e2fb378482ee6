// Shows the tray of tools, with a tool's choices, and the quiet lines that lie over the board.

import { describedUnits } from "../play/counting.js";
import { pinOf, SIGNS } from "../play/notes.js";
import { NOTE_TOOLS, playingTools } from "../play/tools.js";
import { capitalised } from "../play/words.js";
import { commandButton, element, showButtons } from "./buttons.js";
import { keyItems } from "./legend.js";

/** @type {Record<string, string>} */
const PROMPTS = {
  colour: "Choose a cell to colour it, or paint with a drag.",
  dot: "Choose a side or a corner: one of the cells that meet there holds a piece.",
  group: "Choose cells, and say how many pieces they hold.",
  pin: "Choose a cell, and then one of its lines or its region.",
  look: "Look shows a cell's lines, and makes no move.",
  mark: "Drag over cells to paint. Two fingers move the board.",
};
// A status with more letters than this, such as a list of errors, lies over the board.
const LONGEST_IN_BAR = 32;
/** @type {Bound[]} */
const BOUNDS = ["exactly", "at least", "at most"];

/** @param {Player} player */
function toolButtons(player) {
  const { tools, puzzle } = player;
  /** @param {ToolKind} kind @param {number} piece */
  const taking =
    (kind, piece = 0) =>
    () =>
      player.take(kind, piece);
  const playing = playingTools(puzzle).map(({ id, kind, piece, label, symbol }) => ({
    id: `tool-${id}`,
    label,
    icon: kind === "piece" ? symbol : tools.hasButtons ? `${symbol} struck` : "cross",
    pressed: tools.kind === kind && tools.piece === piece,
    run: taking(kind, piece),
  }));
  const look = { id: "tool-look", icon: "look", label: "Look", pressed: tools.kind === "look" };
  return [...playing, { ...look, run: taking("look") }];
}

/** @param {Player} player */
function noteToolButtons(player) {
  /** @param {string} id */
  const withIcon = (id) => ({ ...commandButton(player, id), icon: player.table[id].icon });
  const tools = NOTE_TOOLS.map((kind) => ({
    ...withIcon(`tool:${kind}`),
    id: `tool-${kind}`,
    pressed: player.tools.kind === kind,
    run: () => player.take(kind),
  }));
  return [...tools, withIcon("begin_trial")];
}

/**
 * The choices of the tool in hand, or else the ways to end a trial.
 * @param {Player} player @returns {Button[]}
 */
function choiceButtons(player) {
  const { tools, play, puzzle } = player;
  const { notes, kind } = tools;
  if (kind === "colour")
    return Object.entries(puzzle.writing.tints).map(([label, swatch], colour) => {
      const run = () => Object.assign(notes, { colour });
      return {
        label,
        swatch,
        title: `${label} (${colour + 1})`,
        pressed: notes.colour === colour,
        run,
      };
    });
  if (kind === "group") {
    const bound = BOUNDS[(BOUNDS.indexOf(notes.bound) + 1) % BOUNDS.length];
    const finish = () => notes.finishGroup(tools.number);
    return [
      {
        id: "bound",
        label: capitalised(notes.bound),
        run: () => player.handle({ type: "BoundChosen", bound }),
      },
      { label: "−", title: "Fewer", disabled: !tools.number, run: () => tools.number-- },
      { label: "+", title: "More", disabled: tools.number >= 99, run: () => tools.number++ },
      {
        id: "finish-group",
        label: `Write ${SIGNS[notes.bound]}${tools.number}`,
        disabled: !notes.chosen.size,
        run: finish,
      },
    ];
  }
  if (kind === "pin") {
    const units = describedUnits(play, tools.pinning).map((unit, index) => ({
      label: unit.name,
      title: `${unit.text} (${index + 1})`,
      pressed: play.notes.has(pinOf(unit.cells, unit.isRegion)),
      run: () =>
        player.handle({ type: "PinChosen", pin: { cells: unit.cells, is_region: unit.isRegion } }),
    }));
    return player.can("unpin") ? [...units, commandButton(player, "unpin")] : units;
  }
  if (tools.writing || !player.can("keep_trial")) return [];
  return ["keep_trial", "discard_trial", "refute_trial"].map((id) => ({
    ...commandButton(player, id),
    disabled: !player.can(id),
  }));
}

/** @param {Player} player */
function promptOf({ tools, play }) {
  return PROMPTS[tools.kind] ?? (play.trials.length ? "These moves are only a trial." : "");
}

/** @param {Player} player */
function showLegend({ legend, puzzle, tools }) {
  const units = tools.writing ? [] : legend;
  const items = keyItems(
    units.map(({ text }, style) => [style, text]),
    puzzle.art,
  );
  if (units.at(-1)?.isRegion)
    items.at(-1).querySelector("i").style.background = `rgb(${puzzle.art.palette.GOLD})`;
  element("legend").replaceChildren(...items);
}

/** @param {Player} player */
export function showTools(player) {
  const { play, tools } = player;
  /** @param {Button} button */
  const moving = ({ run, ...button }) => ({ ...button, run: () => player.act(run) });
  showButtons(element("tools"), toolButtons(player));
  showButtons(element("note-tools"), play.guide ? [] : noteToolButtons(player));
  showButtons(element("choices"), choiceButtons(player).map(moving));
  showLegend(player);
  element("tray").hidden = !player.trayIsOpen;
  element("notes").ariaExpanded = `${player.trayIsOpen}`;
  element("play").dataset.tool = tools.kind;
  const status = player.status + (play.unsaved ? " (this browser is not keeping progress)" : "");
  for (const [id, text] of Object.entries({ status, prompt: promptOf(player) })) {
    if (element(id).textContent !== text) element(id).textContent = text;
    element(id).hidden = !text;
  }
  const place = element(status.length > LONGEST_IN_BAR ? "prompts" : "facts");
  if (element("status").parentElement !== place) place.prepend(element("status"));
}
