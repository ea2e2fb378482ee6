// The buttons that are always on the page, and the menu that one of them opens.
import { commandButton, element, iconOf, showButtons } from "./buttons.js";
import { tag } from "./markup.js";

const SWITCHES = /** @type {const} */ ([
  "oneButton",
  "automatic",
  "conflicts",
  "followOn",
  "showClock",
  "lessMotion",
]);

const menu = () => /** @type {HTMLDialogElement} */ (element("menu"));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

export const closeMenu = () => menu().close();

/** @param {Player} player */
export function openMenu(player) {
  const { options, view, puzzle } = player;
  const both = { ...commandButton(player, "both_views"), pressed: view.shown.length > 1 };
  // The page has no button for the board, so this one leads there and back.
  const errors = {
    ...commandButton(player, "errors"),
    pressed: player.errors,
    run: () => player.give(player.errors ? "board" : "errors"),
  };
  const questions = player.tutor && !player.play.verdict.solved ? ["check", "solution"] : [];
  const entries = [
    commandButton(player, "how_to_play"),
    errors,
    ...questions.map((id) => commandButton(player, id)),
    commandButton(player, "reset_view"),
    ...(view.stages.net ? [both] : []),
    commandButton(player, "restart"),
    ...player.menuEntries(),
  ];
  const closing = entries.map((entry) => ({
    ...entry,
    run() {
      closeMenu();
      entry.run();
    },
  }));
  showButtons(element("menu-entries"), closing);
  options.recall();
  for (const name of SWITCHES) field(name).checked = options[name];
  field("followOn").parentElement.hidden = !puzzle.moves.exclusive.length;
  field("colours").value = view.colours.name === view.colours.chosen ? view.colours.name : "system";
  menu().showModal();
}

/** @param {Player} player */
export function bindButtons(player) {
  for (const button of document.querySelectorAll("button")) {
    if (!(button.id in player.commands)) continue;
    const { label, title, run } = commandButton(player, button.id);
    Object.assign(button, { title: title ? `${label} (${title})` : label, onclick: run });
    button.append(tag("span", {}, label));
    const icon = button.id === "notes" ? "notes" : player.table[button.id].icon;
    if (icon) button.dataset.icon = icon;
  }
  for (const control of document.querySelectorAll("[data-icon]"))
    control.prepend(iconOf(control.getAttribute("data-icon")));
  element("rule").onclick = () => player.give("how_to_play");
  element("next").onclick = () => player.give("onward");
  element("close").onclick = () => player.give("close_hint");
  element("more").onclick = () => openMenu(player);
  element("menu-close").onclick = closeMenu;
  // A click outside the menu's content lands on the dialog itself.
  menu().addEventListener("click", ({ target }) => target === menu() && closeMenu());
  for (const name of SWITCHES)
    field(name).onchange = () => {
      player.options.set(name, field(name).checked);
      player.refresh();
    };
  field("colours").onchange = () => player.view.colours.choose(field("colours").value);
}
