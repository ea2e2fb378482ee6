// Shows the tools, and the panel beside them: the counts, a tool's choices and the open trial.

import { describedUnits, pinnedTotals, pinOf } from "../play/counting.js";
import { faultText, statusText } from "../play/rules.js";
import { NOTE_TOOLS, playingTools } from "../play/tools.js";
import { element, showButtons } from "./buttons.js";
import { keyItems } from "./legend.js";

const NOTE_TOOL_WORDS = {
  colour: ["Colour", "K", "Choose a cell to colour it, or paint with a drag."],
  dot: ["Dot", "J", "Choose a side or a corner: one of the cells that meet there holds a piece."],
  group: ["Group", "G", "Choose cells, and say how many pieces they hold."],
  pin: ["Pin", "P", "Choose a cell, and then one of its lines or its region."],
};
const GROUP_BOUNDS = { "": "Exactly", "≥": "At least", "≤": "At most" };

function toolButtons(player) {
  const { tools, puzzle, play } = player;
  const taking = (kind, piece) => () => player.take(kind, piece);
  const playing = playingTools(puzzle).map(({ id, kind, piece, label, symbol }) => ({
    id: `tool-${id}`,
    label,
    icon: kind === "piece" ? symbol : tools.hasButtons ? `${symbol} struck` : "cross",
    pressed: tools.kind === kind && tools.piece === piece,
    run: taking(kind, piece),
  }));
  const others = [
    ["notes", "Notes", tools.writing, tools.writing ? "piece" : tools.lastForNotes],
    ["look", "Look", tools.kind === "look", "look"],
  ].map(([icon, label, pressed, kind]) => ({
    id: `tool-${icon}`,
    icon,
    label,
    pressed,
    run: taking(kind),
  }));
  // A guide's card stays open, and lies over the choices for notes.
  return [...playing, ...others.slice(play.guide ? 1 : 0)];
}

function noteToolButtons(player) {
  const tools = NOTE_TOOLS.map((kind) => {
    const [label, title] = NOTE_TOOL_WORDS[kind];
    const run = () => player.take(kind);
    return {
      id: `tool-${kind}`,
      icon: kind,
      label,
      title,
      pressed: player.tools.kind === kind,
      run,
    };
  });
  const run = () => player.beginTrial();
  return [...tools, { id: "trial", icon: "trial", label: "Trial", title: "T", run }];
}

/** The choices of the tool in hand, or else the ways to end a trial. */
function choiceButtons({ tools, play, puzzle }) {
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
    const signs = Object.keys(GROUP_BOUNDS);
    const bound = signs[(signs.indexOf(notes.bound) + 1) % signs.length];
    const finish = () => notes.finishGroup(tools.number);
    return [
      { id: "bound", label: GROUP_BOUNDS[notes.bound], run: () => Object.assign(notes, { bound }) },
      { label: "−", title: "Fewer", disabled: !tools.number, run: () => tools.number-- },
      { label: "+", title: "More", disabled: tools.number >= 99, run: () => tools.number++ },
      {
        id: "finish-group",
        label: `Write ${notes.bound}${tools.number}`,
        disabled: !notes.chosen.size,
        run: finish,
      },
    ];
  }
  if (kind === "pin") {
    const units = describedUnits(play, tools.pinning).map((unit, index) => ({
      label: unit.name,
      title: `${unit.text} (${index + 1})`,
      pressed: play.notes.has(pinOf(unit)),
      run: () => tools.pin(index),
    }));
    const unpin = { label: "Unpin all", title: "Shift+P", run: () => tools.unpinAll() };
    return pinnedTotals(play) ? [...units, unpin] : units;
  }
  if (tools.writing || !play.trials.length || play.verdict.solved) return [];
  return [
    { id: "keep", label: "Keep", title: "Enter", run: () => play.keepTrial() },
    { id: "discard", label: "Discard", title: "Shift+T", run: () => play.discardTrial() },
    {
      id: "rule-out",
      label: "Rule out",
      title: "Discard the trial, and mark its first piece (Shift+X)",
      disabled: !play.supposed.length,
      run: () => play.discardTrial(true),
    },
  ];
}

function promptOf({ tools, play, puzzle }) {
  if (tools.writing) return NOTE_TOOL_WORDS[tools.kind][2];
  if (tools.kind === "look") return "Choose a cell to see its lines. Nothing will change.";
  if (tools.kind === "mark") return "Drag over cells to paint. Two fingers move the board.";
  return play.trials.length ? "These moves are only a trial." : puzzle.goal;
}

function statusOf({ play, puzzle, errors }) {
  if (play.verdict.solved) return "Solved";
  if (errors) return faultText(puzzle, play.verdict);
  const [totals, { length }] = [pinnedTotals(play), play.trials];
  const trial = length ? `Trial${length > 1 ? ` ${length}` : ""} · ` : "";
  return trial + (totals ? `Pinned: ${totals}` : statusText(puzzle, play.verdict));
}

function showLegend({ play, puzzle, cursor, tools }) {
  const units = play.verdict.solved || tools.writing ? [] : describedUnits(play, cursor);
  const items = keyItems(
    units.map(({ text }, style) => [style, text]),
    puzzle.art,
  );
  if (units.at(-1)?.isRegion)
    items.at(-1).firstChild.style.background = `rgb(${puzzle.art.palette.GOLD})`;
  element("legend").replaceChildren(...items);
}

export function showTools(player) {
  const { play, tools } = player;
  const moving = ({ run, ...button }) => ({ ...button, run: () => player.act(run) });
  showButtons(element("tools"), toolButtons(player));
  showButtons(element("note-tools"), tools.writing ? noteToolButtons(player) : []);
  showButtons(element("choices"), choiceButtons(player).map(moving));
  showLegend(player);
  const warning = play.unsaved ? " (this browser is not keeping progress)" : "";
  for (const [id, text] of Object.entries({
    status: statusOf(player) + warning,
    goal: promptOf(player),
  }))
    if (element(id).textContent !== text) element(id).textContent = text;
}
