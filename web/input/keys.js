// Turns keys into commands, by the table that the window uses too, and into movements.
import { element } from "../ui/buttons.js";

/** @type {Record<string, string>} The table's names for keys, where a browser has others. */
const KEY_NAMES = { " ": "SPACE", ESCAPE: "ESC", DELETE: "DEL" };
/**
 * @type {Record<string, Point>} These go by their place, so that they form a cross on any layout.
 */
const CURSOR_KEYS = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };
/** @type {Record<string, Point>} */
const ARROWS = { ARROWLEFT: [-40, 0], ARROWRIGHT: [40, 0], ARROWUP: [0, -40], ARROWDOWN: [0, 40] };

/**
 * A layout with no Latin letters gets those that are at the same places on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  const name = (place && /[^ -~]/.test(key) ? place[1] : key).toUpperCase();
  return KEY_NAMES[name] ?? name;
}

/**
 * Shift is ignored unless it gives another command.
 * @param {KeyboardEvent} event @param {{table: CommandTable, commands: object}} player
 */
export function commandOf(event, { table, commands }) {
  const [control, key] = [event.ctrlKey || event.metaKey ? "CTRL+" : "", keyOf(event)];
  /** @param {string} keys */
  const withKeys = (keys) =>
    Object.keys(commands).find((id) => table[id]?.keys.some((own) => own.toUpperCase() === keys));
  return (event.shiftKey && withKeys(`${control}SHIFT+${key}`)) || withKeys(control + key);
}

/**
 * Returns what a key does, if anything.
 * @param {KeyboardEvent} event @param {Player} player
 */
function actionOf(event, player) {
  const [{ view, tools, table }, key, command] = [player, keyOf(event), commandOf(event, player)];
  /** @param {number} digit */
  const typing = (digit) => () => player.handle({ type: "DigitTyped", digit });
  if (!event.ctrlKey && !event.metaKey) {
    // On some layouts a cursor key is also a shortcut, which gives way while the cursor is in use.
    if (event.code in CURSOR_KEYS && (player.steering || !command))
      return () => player.step(CURSOR_KEYS[event.code]);
    if (/^[1-9]$/.test(key) || (key === "0" && tools.notes.chosen.size)) return typing(Number(key));
    if (key === "ENTER" && tools.notes.chosen.size) return typing(tools.number);
    if (key in ARROWS) return () => view.camera.drag(ARROWS[key][0], ARROWS[key][1]);
  }
  if (!command) return null;
  return () => (event.repeat && !table[command].repeats) || player.give(command);
}

/** @param {Player} player */
export function listenToKeys(player) {
  const leaveButton = () => document.querySelector(/** @type {"button"} */ (":focus"))?.blur();
  // Space and Enter belong to the board, unless the keyboard itself has gone to a button.
  addEventListener("click", ({ detail }) => {
    if (detail && document.activeElement.matches("button")) leaveButton();
  });
  addEventListener("keydown", (event) => {
    /** @param {string} selector */
    const within = (selector) => event.target instanceof Element && event.target.closest(selector);
    if (event.altKey || !player.play || !element("board").offsetParent) return;
    if (within("input, select, textarea") || document.querySelector("dialog[open]")) return;
    if (within("button, a") && [" ", "Enter"].includes(event.key)) return;
    const action = actionOf(event, player);
    if (!action) return;
    if (event.code in CURSOR_KEYS) leaveButton();
    event.preventDefault();
    action();
    player.view.redraw();
  });
}
