// Makes the page's buttons. Icons are strokes on a 24 × 24 square, as the window's are.
import { tag } from "./markup.js";

/** @param {string} id */
export const element = (id) => document.getElementById(id);

/** @type {Record<string, string>} */
const ICON_PATHS = {
  star: "M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  sun: "M4.5 12a7.5 7.5 0 1 0 0-.01z",
  cloud: "M5.5 5.5h13v13h-13z",
  cross: "M6 6l12 12M18 6 6 18",
  struck: "M3 21 21 3",
  look: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",
  notes: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  colour: "M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",
  dot: "M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",
  group: "M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",
  pin: "M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7",
  trial: "M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.75 0 0 0 9 19h5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  house: "M3.5 11.5 12 4l8.5 7.5M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  view: "M3 12a9 9 0 1 0 0-.01M12 3v18M12 7.5h7.5M12 12h9M12 16.5h7.5",
  hint: "M3 12a9 9 0 1 0 0-.01M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4.3M12 16.8v.1",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
};

/**
 * `names` are the icons to draw over one another, with spaces between them.
 * @param {string} names
 */
export function iconOf(names) {
  const [svg, path] = ["svg", "path"].map((name) =>
    document.createElementNS("http://www.w3.org/2000/svg", name),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute(
    "d",
    names.replace(/\w+/g, (name) => ICON_PATHS[name]),
  );
  svg.append(path);
  return svg;
}

/**
 * The button for a command of the table.
 * @param {Player} player @param {string} id @returns {Button}
 */
export function commandButton(player, id) {
  const { label, keys } = player.table[id];
  const run = () => player.handle({ type: "Commanded", command: id });
  return { id, label, title: keys.join(" or "), run };
}

/**
 * Makes a row show these buttons. One that stays keeps its element, and its focus.
 * @param {HTMLElement} parent @param {Button[]} buttons
 */
export function showButtons(parent, buttons) {
  const kinds = JSON.stringify(buttons.map(({ id, icon, label }) => [id ?? label, icon]));
  if (parent.dataset.kinds !== kinds) {
    parent.dataset.kinds = kinds;
    const made = buttons.map(({ id, icon }) => {
      const parts = [...(icon ? [iconOf(icon)] : []), tag("span", {})];
      return tag("button", { type: "button", ...(id && { id }) }, ...parts);
    });
    parent.replaceChildren(...made);
  }
  for (const [i, { label, run, title = "", pressed, disabled, swatch }] of buttons.entries()) {
    const button = parent.querySelectorAll("button")[i];
    Object.assign(button, { title, disabled, onclick: () => run(), ariaPressed: pressed ?? null });
    if (button.textContent !== label) button.lastChild.textContent = label;
    button.classList.toggle("swatch", Boolean(swatch));
    if (swatch) button.style.setProperty("--swatch", `rgb(${swatch})`);
  }
  parent.hidden = !buttons.length;
}
