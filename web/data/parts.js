// Loads the page's data by name. A part is in the page, or else in a script of a site's folder.
import { reloadIfReplaced } from "../offline/keeping.js";
import { onBoard, unpack } from "./unpack.js";

const MOST_BOARDS_KEPT = 6;

/** @param {string} src @returns {Promise<{packed?: string, edition?: string}>} */
function scriptAt(src) {
  return new Promise((resolve) => {
    /** @type {HTMLScriptElement & {packed?: string}} */
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script);
    };
    document.head.append(script);
  });
}

/** @param {string} file @param {string} ending */
async function packedInFile(file, ending) {
  const { packed, edition } = await scriptAt(file + ending);
  if (packed && `?${edition}` === ending) return packed;
  if ((await reloadIfReplaced()).offline)
    throw new Error(
      "The site cannot be reached, and this is not on your device yet. " +
        "Once you have opened it with a connection, it works without one.",
    );
  if (packed) throw new Error("The site is being updated. Reload the page in a moment.");
  const advice = "Check the connection, and that the site's folder was copied whole.";
  throw new Error(`The file ${file} did not load. ${advice}`);
}

export class Parts {
  constructor() {
    /** @type {Map<string, BoardRecord>} */
    this.boards = new Map();
    // A site's edition ends the address of each of its files.
    this.ending = "";
  }

  /** @param {string} name */
  inPage(name) {
    return document.querySelector(`[data-part="${name}"]`)?.textContent;
  }

  /** @template {keyof PartsByName} Name @param {Name} name @returns {Promise<PartsByName[Name]>} */
  async load(name) {
    return unpack(this.inPage(name) ?? (await packedInFile(`${name}.js`, this.ending)));
  }

  /**
   * Returns a puzzle or a lesson, joined to its board.
   * @param {`${"puzzles" | "lessons"}/${string}`} name
   */
  async playable(name) {
    const record = await this.load(name);
    const board = this.boards.get(record.board) ?? (await this.load(record.board));
    this.boards.set(record.board, board);
    if (this.boards.size > MOST_BOARDS_KEPT) this.boards.delete(this.boards.keys().next().value);
    return onBoard(record, board);
  }
}
