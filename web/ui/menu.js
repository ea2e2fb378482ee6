// The buttons that are always on the page, and the menu that one of them opens.
import { commandButton, element, iconOf, showButtons } from "./buttons.js";

const SWITCHES = /** @type {const} */ (["automatic", "conflicts", "followOn"]);

const menu = () => /** @type {HTMLDialogElement} */ (element("menu"));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

export const closeMenu = () => menu().close();

/** @param {Player} player */
function openMenu(player) {
  const { options, view, puzzle } = player;
  const both = { ...commandButton(player, "both_views"), pressed: view.shown.length > 1 };
  const entries = [
    commandButton(player, "how_to_play"),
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
    const isCommand = button.id in player.commands;
    if (isCommand) {
      const { label, title, run } = commandButton(player, button.id);
      Object.assign(button, { title, onclick: run }).append(label);
    }
    const icon = isCommand ? player.table[button.id].icon : button.dataset.icon;
    if (icon) button.prepend(iconOf(icon));
  }
  // The page has no button for the board, so this one leads there and back.
  element("errors").onclick = () => player.give(player.errors ? "board" : "errors");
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
