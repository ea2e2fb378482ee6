// Starts the page: the picker and the clock.
import { showCard } from "./cards.js";
import { bind } from "./commands.js";
import { element } from "./controls.js";
import { listen } from "./gestures.js";
import { Player } from "./player.js";
import { onBoard, unpack } from "./unpack.js";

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
