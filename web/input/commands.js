// The page's commands, and the buttons, menu entries and keys that give them.
import { element, iconOf, showButtons } from "../ui/buttons.js";

const KEY_COMMANDS = {
  u: "undo",
  e: "errors",
  r: "regions",
  f: "flat",
  b: "both",
  h: "hint",
  0: "home",
  home: "home",
  "?": "help",
  f1: "help",
  escape: "escape",
  ",": "back",
  ".": "forward",
  q: "pieces",
  k: "colour",
  j: "dot",
  g: "group",
  p: "pin",
  t: "trial",
  enter: "enter",
};
const SHIFT_COMMANDS = { t: "discard", x: "ruleOut", p: "unpin", h: "noteGroups" };
const CLICK_KEYS = { " ": 0, x: 1, delete: 2, backspace: 2 };
// These go by their place on the keyboard, so that they form a cross on any layout.
const CURSOR_KEYS = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };
const ARROWS = { arrowleft: [-40, 0], arrowright: [40, 0], arrowup: [0, -40], arrowdown: [0, 40] };
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** A layout with no Latin letters gets those that are at the same places on a US keyboard. */
function keyOf({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  return (place && /[^ -~]/.test(key) ? place[1] : key).toLowerCase();
}

function commandsOf(player) {
  const { view } = player;
  const move =
    (name, ...rest) =>
    () =>
      player.act(() => player.play[name](...rest));
  const tool = (kind) => () => player.take(player.tools.kind === kind ? "piece" : kind);
  return {
    undo: move("undo"),
    redo: move("redo"),
    restart: move("restart"),
    discard: move("discardTrial"),
    ruleOut: move("discardTrial", true),
    trial: () => player.beginTrial(),
    enter: () =>
      player.tools.kind === "group" ? typeDigit(player, player.tools.number) : move("keepTrial")(),
    pieces: () => player.take("piece"),
    ...Object.fromEntries(["colour", "dot", "group", "pin"].map((kind) => [kind, tool(kind)])),
    unpin: () => player.act(() => player.tools.unpinAll()),
    noteGroups: () => player.noteGroups(),
    errors: () => player.showErrors(!player.errors),
    regions: () => player.showErrors(false),
    flat: () => player.changeViews("swap"),
    both: () => player.changeViews("toggleBoth"),
    home: () => view.home(),
    hint: () => player.hint(),
    help: () => player.help(),
    next: () => player.advance(),
    back: () => player.turnPage(-1),
    forward: () => player.turnPage(1),
    close: () => player.closeCard(),
    escape: () => (player.lesson ? player.closeCard() : player.take("piece")),
    more: () => openMenu(player),
  };
}

/** A digit is the tool's: a colour, a group's number, a pin, or a button at the cursor. */
function typeDigit(player, digit) {
  const { tools, cursor, puzzle } = player;
  const among = (things) => digit >= 1 && digit <= things.length;
  player.act(() => {
    if (tools.kind === "group") tools.notes.finishGroup(digit);
    else if (tools.kind === "pin") tools.pin(digit - 1);
    else if (tools.kind === "colour") {
      if (among(Object.keys(puzzle.writing.tints))) tools.notes.colour = digit - 1;
    } else if (cursor !== null && among(puzzle.art.buttons) && !player.play.verdict.solved)
      tools.toggleMark(cursor, digit - 1);
  });
}

/** Returns what a key does, if anything. */
function actionOf(event, player, commands) {
  const { view, tools } = player;
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" || key === "y")
      return commands[key === "y" || event.shiftKey ? "redo" : "undo"];
    return null;
  }
  if (event.shiftKey && key in SHIFT_COMMANDS) return commands[SHIFT_COMMANDS[key]];
  // On some layouts a cursor key is also a shortcut, which gives way while the cursor is in use.
  if (event.code in CURSOR_KEYS && (player.steering || !(key in KEY_COMMANDS)))
    return () => player.step(CURSOR_KEYS[event.code]);
  if (key in CLICK_KEYS) return () => event.repeat || player.clickAtCursor(CLICK_KEYS[key]);
  if (/^[1-9]$/.test(key) || (key === "0" && tools.notes.chosen.size))
    return () => typeDigit(player, Number(key));
  if (key in ARROWS) return () => view.camera.drag(...ARROWS[key]);
  if (key in ZOOMS) return () => view.zoom(ZOOMS[key]);
  return key in KEY_COMMANDS ? commands[KEY_COMMANDS[key]] : null;
}

function openMenu(player) {
  const { options, view, commands } = player;
  const closing = ({ run, ...entry }) => ({
    ...entry,
    run() {
      element("menu").close();
      run();
    },
  });
  const own = [
    { id: "help", label: "How to play", title: "?" },
    { id: "home", label: "Centre the board", title: "Home or 0" },
    ...(view.stages.net
      ? [{ id: "both", label: "Solid and net", title: "B", pressed: view.shown.length > 1 }]
      : []),
    { id: "restart", label: "Restart" },
  ].map((entry) => ({ ...entry, run: commands[entry.id] }));
  showButtons(element("menu-entries"), [...own, ...player.menuEntries()].map(closing));
  options.recall();
  for (const name of ["automatic", "conflicts"]) element(name).checked = options[name];
  element("colours").value =
    view.colours.name === view.colours.chosen ? view.colours.name : "system";
  element("menu").showModal();
}

function bindMenu(player) {
  const menu = element("menu");
  // A click outside the menu's content lands on the dialog itself.
  menu.addEventListener("click", ({ target }) => target === menu && menu.close());
  element("menu-close").addEventListener("click", () => menu.close());
  for (const name of ["automatic", "conflicts"])
    element(name).addEventListener("change", ({ target }) => {
      player.options.set(name, target.checked);
      player.refresh();
    });
  element("colours").addEventListener("change", ({ target }) =>
    player.view.colours.choose(target.value),
  );
}

export function bind(player) {
  const commands = commandsOf(player);
  player.commands = commands;
  for (const button of document.querySelectorAll("button[data-icon]"))
    button.prepend(iconOf(button.dataset.icon));
  for (const id of ["undo", "redo", "errors", "flat", "hint", "more", "next", "back", "close"])
    element(id).addEventListener("click", commands[id]);
  bindMenu(player);
  // Space and Enter belong to the board, unless the keyboard itself has gone to a button.
  addEventListener("click", ({ detail }) => {
    if (detail && document.activeElement.matches("button")) document.activeElement.blur();
  });
  addEventListener("keydown", (event) => {
    const within = (selector) => event.target.closest?.(selector);
    if (event.altKey || !player.play || !element("board").offsetParent) return;
    if (within("input, select, textarea") || document.querySelector("dialog[open]")) return;
    if (within("button, a") && [" ", "Enter"].includes(event.key)) return;
    const action = actionOf(event, player, commands);
    if (!action) return;
    if (event.code in CURSOR_KEYS) document.activeElement.blur();
    event.preventDefault();
    action();
    player.view.redraw();
  });
}
