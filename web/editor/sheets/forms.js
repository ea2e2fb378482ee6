// The editor's sheets: a new draft's game and board, the puzzle's names and rules, and More.

import { tag } from "../../ui/markup.js";
import { showControls } from "../controls.js";
import { Sheet } from "./sheet.js";

/** @typedef {import("../screen.js").EditScreen} EditScreen */
/** @type {Record<Naming, string>} */
const NAMINGS = { title: "Title", author: "Author", note: "Note for the solver" };

/** @param {EditScreen} screen */
export function showNew(screen) {
  const sheet = new Sheet("New draft", screen.signal);
  const [games, boards] = [tag("div.games", {}), tag("div.boards", {})];
  sheet.body.append(games, boards);

  /** @param {string} game @param {NamedThing} board */
  async function begin(game, board) {
    boards.inert = true;
    sheet.say("Building the board…");
    screen.send({ type: "DraftBegun", game, preset: board.name });
    await screen.drafts.settled();
    sheet.close();
  }

  /** @param {NamedThing & {boards: NamedThing[]}} game */
  function list(game) {
    for (const button of games.children)
      button.ariaPressed = `${button.textContent === game.title}`;
    const tiles = game.boards.map((board) => {
      const src = screen.pictureOf(game.name, board.name);
      const picture = src && tag("img", { alt: "", loading: "lazy", src });
      const onclick = () => begin(game.name, board);
      return tag("button", { type: "button", onclick }, picture, board.title);
    });
    // A site may have pictures of only a few boards, and those would stretch the others' rows.
    boards.replaceChildren(...tiles.sort((a, b) => b.childElementCount - a.childElementCount));
  }

  return sheet.attempt(async () => {
    /** @type {{games: Parameters<typeof list>[0][]}} */
    const offer = await screen.messenger.call("edit_boards", {}, { signal: sheet.signal });
    games.append(...offer.games.map((game) => sheet.button(game.title, () => list(game))));
    list(offer.games.find(({ name }) => name === screen.parts.puzzle.game));
    sheet.say("What you have drawn is kept in Drafts.");
  });
}

/** @param {EditScreen} screen */
export function showNames(screen) {
  const { puzzle, message: earlier } = screen.parts;
  const sheet = new Sheet("This puzzle", screen.signal);
  const names = { title: puzzle.title, author: puzzle.author, note: puzzle.note };
  for (const name of /** @type {Naming[]} */ (Object.keys(NAMINGS))) {
    const input = document.createElement("input");
    Object.assign(input, { value: names[name], maxLength: puzzle.longest[name] });
    input.oninput = () =>
      screen.send({ type: "Renamed", ...Object.assign(names, { [name]: input.value }) });
    input.onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) setTimeout(() => sheet.close());
    };
    sheet.body.append(tag("label", {}, NAMINGS[name], input));
  }
  const rules = tag("div.controls", {});
  sheet.body.append(rules);
  screen.watch(sheet.signal, ({ rules: controls, puzzle: { goal }, message }) => {
    showControls(rules, controls, screen);
    sheet.say(message?.warning && message !== earlier ? message.text : goal);
  });
}

/** @param {EditScreen} screen */
export function showMore(screen) {
  const sheet = new Sheet("More", screen.signal);
  const { more, checked } = screen.parts;
  /** @param {string} label @param {string} help @param {() => unknown} run */
  const entry = (label, help, run) => {
    const onclick = () => {
      sheet.close();
      run();
    };
    const words = [tag("b", {}, label), tag("small", {}, help)];
    return tag("button.entry", { type: "button", onclick }, words);
  };
  const deducing = checked.includes("show_deductions");
  sheet.body.append(
    ...more.map(({ label, help, event }) => entry(label, help, () => screen.send(event))),
    entry(`${deducing ? "Hide" : "Show"} deductions`, "What a solver can work out so far.", () =>
      screen.give("show_deductions"),
    ),
    entry("Reset the view", "See the board as it first was.", () => screen.board.view.home()),
  );
}
