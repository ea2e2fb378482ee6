// Loads the page's data by name. A part is in the page, or else in a script of a site's folder.
import { onBoard, unpack } from "./unpack.js";

const MOST_BOARDS_KEPT = 6;

/** @param {string} address @returns {Promise<string>} */
function packedInFile(address) {
  return new Promise((resolve, reject) => {
    /** @type {HTMLScriptElement & {packed?: string}} */
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onload = script.onerror = () => {
      script.remove();
      const advice = "Check the connection, and that the site's folder was copied whole.";
      if (script.packed) resolve(script.packed);
      else reject(new Error(`The file ${address.split("?")[0]} did not load. ${advice}`));
    };
    document.head.append(script);
  });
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
    return unpack(this.inPage(name) ?? (await packedInFile(`${name}.js${this.ending}`)));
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
