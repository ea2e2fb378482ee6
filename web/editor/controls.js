// Makes the controls that the engine lists. Each holds the event that it sends.

import { iconOf } from "../ui/buttons.js";
import { tag } from "../ui/markup.js";
import { Sheet } from "./sheets/sheet.js";

/** @typedef {{send: (event: EditEvent) => unknown, signal: AbortSignal}} Sender */

/** @type {Record<string, string>} The icons that only the editor has, as the window draws them. */
const ICON_PATHS = {
  draw: "M20 4 11 13M11 13c-3-1.5-5 .5-5 3 0 2-1 3-2.5 3.5 5 1.5 9.5-1 7.5-6.5z",
  borders: "M4 4h8v8h8v8H4zM16 4h.1M20 4h.1M20 8h.1",
  select: "M6 3.5v15l4-3.5 2.5 6 2.8-1.2-2.5-5.8H18z",
  stamp: "M4 20.5h16M5 17v-4h5c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 9 14 10 14 13h5v4z",
  erase: "M9 20 3.5 14.5 14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9",
  new: "M4 4h16v16H4zM12 8v8M8 12h8",
  library: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  play: "M7 4.5v15L19 12z",
  share: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 14v6h16v-6",
  more: "M4.5 12a.8.8 0 1 0 0-.01M11.2 12a.8.8 0 1 0 0-.01M17.9 12a.8.8 0 1 0 0-.01",
};

/** @param {string} path */
function drawing(path) {
  const svg = iconOf("");
  svg.firstElementChild.setAttribute("d", path);
  return svg;
}

/** @param {string} name */
export const icon = (name) => (name in ICON_PATHS ? drawing(ICON_PATHS[name]) : iconOf(name));

/** @param {string} label @param {string} picture @param {() => unknown} onclick */
export const iconButton = (label, picture, onclick) =>
  tag("button", { type: "button", title: label, onclick }, icon(picture), tag("span", {}, label));

/** @param {Control} control @param {Sender} sender */
function button({ label, icon: picture, help = "", pressed = null, event }, sender) {
  const onclick = () => sender.send(event);
  const properties = { type: "button", title: help, ariaPressed: pressed, onclick };
  return tag("button", properties, picture && icon(picture), label);
}

/** @param {Control} control @param {Sender} sender */
function toggle(control, sender) {
  const pressed = Boolean(control.event.value);
  return button({ ...control, pressed, event: { ...control.event, value: !pressed } }, sender);
}

/** @param {Control} control @param {Sender} sender */
function menu({ label, choices }, sender) {
  const select = document.createElement("select");
  select.append(...choices.map(({ label }) => new Option(label)));
  select.selectedIndex = choices.findIndex(({ chosen }) => chosen);
  select.onchange = () => sender.send(choices[select.selectedIndex].event);
  return tag("label.field", {}, tag("span", {}, label), select);
}

/**
 * A menu needs no keyboard, and can hold no wrong number.
 * @param {Control} control @param {Sender} sender
 */
function number({ label, kind, span: [least, most], event }, sender) {
  const choices = Array.from({ length: most - least + 1 }, (_, i) => ({
    label: `${least + i}`,
    chosen: least + i === event.value,
    outline: "",
    event: { ...event, value: least + i },
  }));
  return menu({ label, kind, choices }, sender);
}

/**
 * A button that shows the choice, and opens the list.
 * @param {Control} control @param {Sender} sender
 */
function list({ label, choices, note }, sender) {
  function onclick() {
    const sheet = new Sheet(label, sender.signal);
    const rows = choices.map(({ label, chosen, outline, event }) => {
      const onclick = () => {
        sheet.close();
        sender.send(event);
      };
      const properties = { type: "button", ariaPressed: chosen, onclick };
      return tag("button.listed", properties, outline && drawing(outline), label);
    });
    sheet.body.append(...rows);
    sheet.say(note);
  }
  const { outline } = choices.find(({ chosen }) => chosen) ?? {};
  const properties = { type: "button", title: label, disabled: !choices.length && !note, onclick };
  return tag("button.listed", properties, outline && drawing(outline), "Choose…");
}

const MAKERS = { button, switch: toggle, menu, number, list };

/**
 * Makes a row show these controls. One that has not changed stays, so an open menu stays open.
 * @param {HTMLElement} row @param {Control[]} controls @param {Sender} sender
 */
export function showControls(row, controls, sender) {
  const old = /** @type {HTMLElement[]} */ ([...row.children]);
  for (const [index, control] of controls.entries()) {
    const [before, made] = [old[index], JSON.stringify(control)];
    if (before && madeFrom.get(before) === made) {
      // A choice that the controller refused is taken back.
      const select = before.querySelector("select");
      if (select) select.selectedIndex = shownRows.get(select);
      continue;
    }
    const element = MAKERS[control.kind](control, sender);
    madeFrom.set(element, made);
    const select = element.querySelector("select");
    if (select) shownRows.set(select, select.selectedIndex);
    const focused = before?.contains(document.activeElement);
    if (before) before.replaceWith(element);
    else row.append(element);
    if (focused) (select ?? element).focus({ preventScroll: true });
  }
  for (const element of old.slice(controls.length)) element.remove();
}

/** @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();
/** @type {WeakMap<Element, number>} */
const shownRows = new WeakMap();
