// Starts the page: the picker, the buttons, the keys and the clock.
import { listen } from "./gestures.js";
import { element, Player, showCard } from "./player.js";
import { onBoard, unpack } from "./unpack.js";

const KEYS = {
  u: "undo",
  e: "errors",
  r: "regions",
  f: "flat",
  h: "hint",
  0: "home",
  home: "home",
  "?": "help",
  escape: "close",
};
const ARROWS = { arrowleft: [-40, 0], arrowright: [40, 0], arrowup: [0, -40], arrowdown: [0, 40] };
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** A layout with no Latin letters gets those that are at the same places on a US keyboard. */
function keyOf({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  return (place && /[^ -~]/.test(key) ? place[1] : key).toLowerCase();
}

function bind(player) {
  const { view } = player;
  const move = (name) => () => {
    player.play[name]();
    player.moved();
  };
  const commands = {
    undo: move("undo"),
    redo: move("redo"),
    restart: move("restart"),
    errors: () => player.showErrors(!player.errors),
    regions: () => player.showErrors(false),
    flat: () => player.toggleFlat(),
    hint: () => player.hint(),
    home: () => view.home(),
    help: () => player.help(),
    next: () => player.advance(),
    back: () => player.turnPage(-1),
    close: () => player.teach(null),
  };
  for (const [id, command] of Object.entries(commands)) {
    element(id).addEventListener("click", () => {
      command();
      view.redraw();
    });
  }
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (event.altKey || event.target === element("picker")) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      commands[key === "y" || event.shiftKey ? "redo" : "undo"]();
    } else if (key in KEYS) commands[KEYS[key]]();
    else if (key in ARROWS) view.camera.drag(...ARROWS[key]);
    else if (key in ZOOMS) view.zoom(ZOOMS[key]);
    else return;
    event.preventDefault();
    view.redraw();
  });
}

function runClock(player) {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    // A long gap means that the computer slept, so it counts as two seconds at most.
    if (!document.hidden) player.tick(Math.min(2, (now - last) / 1000));
    last = now;
  }, 250);
}

function keepProgress(player) {
  const keep = () => {
    player.catchUp();
    if (player.play.running) player.play.save();
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  // A page that comes back from the browser's cache has missed the storage events.
  for (const type of ["storage", "pageshow", "focus"])
    addEventListener(type, () => player.catchUp());
}

async function startPage() {
  const picker = element("picker");
  const player = new Player(element("board"));
  async function choose() {
    const option = picker.selectedOptions[0];
    const puzzle = await unpack(option.dataset.puzzle);
    if (!option.selected) return;
    if (player.play?.running) player.play.save();
    player.open(onBoard(puzzle, puzzle.board));
  }
  picker.hidden = picker.length < 2;
  element("name").hidden = !picker.hidden;
  // The address holds the choice, so that a reload or a link returns to it.
  picker.selectedIndex = Number(location.hash.slice(1)) - 1;
  picker.selectedIndex = Math.max(0, picker.selectedIndex);
  picker.addEventListener("change", () => {
    location.replace(`#${picker.selectedIndex + 1}`);
    picker.blur();
    choose();
  });
  await choose();
  listen(element("board"), player);
  bind(player);
  runClock(player);
  keepProgress(player);
  // The player is exposed for tests and for the browser's console.
  window.player = player;
}

startPage().catch((error) =>
  showCard({ title: "The puzzle cannot be shown", text: error.message }),
);
