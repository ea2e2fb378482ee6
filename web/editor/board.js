// Draws the controller's picture, and over it the cursor and the ink that it has not yet seen.

import { mix } from "../picture/picture.js";
import { View } from "../view/view.js";

const UNPLAYED = { solved: false, filled: new Set() };

export class Board {
  /** @type {ShownBoard} */
  record = null;
  /** @type {Record<string, Shape>} */
  #shapes = {};
  /** @type {EditParts} */
  #parts = null;
  /** @type {{ink: Ink, mark: number}[]} Strokes that have ended, and are not yet in the picture. */
  #drying = [];
  /** @type {Ink | null} The stroke under the finger. */
  #ink = null;
  /** @type {number | null} */
  cursor = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.view = new View(canvas);
  }

  /**
   * The cameras stay as they are unless the board is another.
   * @param {EditReply} reply @param {EditParts} parts
   */
  follow({ board, shapes, mark, parts: changed }, parts) {
    const drying = board ? [] : this.#drying.filter((stroke) => stroke.mark > mark);
    if (board && board.board !== this.record?.board) {
      this.record = board;
      this.cursor = this.#ink = null;
      this.view.open(board);
    }
    this.#shapes = { ...(board ? {} : this.#shapes), ...shapes };
    const redrawn = ["fills", "borders", "bands", "glyphs"].some((name) => name in changed);
    const dried = drying.length < this.#drying.length;
    [this.#parts, this.#drying] = [parts, drying];
    if (board || redrawn || dried) this.#show();
  }

  /** @param {number | null} cell */
  point(cell) {
    if (cell === this.cursor) return;
    this.cursor = cell;
    this.#show();
  }

  /** @param {Ink | null} ink */
  wet(ink) {
    this.#ink = ink;
    this.#show();
  }

  /** Shows an ended stroke until the reply with this mark. @param {Ink} ink @param {number} mark */
  dry(ink, mark) {
    this.#drying.push({ ink, mark });
    this.wet(null);
  }

  #show() {
    const { record, cursor } = this;
    const { borders, glyphs, tool } = this.#parts;
    const [fills, bands] = [[...this.#parts.fills], [...this.#parts.bands]];
    const { sides: strokes, palette } = record.art;
    const inks = [...this.#drying.map(({ ink }) => ink), this.#ink].filter(Boolean);
    for (const { cells, vertices, secondary } of inks) {
      const colour = secondary ? palette.ERROR : palette.CURSOR;
      if (tool.onEdges) bands.push({ strokes, colour, width: 0.5, only: this.#along(vertices) });
      else for (const cell of cells) fills[cell] = mix(fills[cell], colour, 0.3);
    }
    if (cursor !== null) {
      const only = (/** @type {number} */ cell) => cell === cursor;
      bands.push({ strokes, colour: palette.CURSOR, width: 0.07, inset: 0.135, only });
    }
    const art = { ...record.art, borders, shapes: this.#shapes };
    // A net shows no copies beyond its seams, since a stroke could stray onto them.
    this.view.show({ art, fills, bands, glyphs, cursor: null, verdict: UNPLAYED });
  }

  /**
   * Picks the sides that join a path of vertices.
   * @param {number[]} path @returns {Band["only"]}
   */
  #along(path) {
    const { cells, vertices } = this.record.art.sides;
    const steps = new Set(
      path.slice(1).flatMap((to, i) => [`${path[i]} ${to}`, `${to} ${path[i]}`]),
    );
    return (cell, side) => {
      if (!path.includes(vertices[side])) return false;
      const next = cells[side + 1] === cell ? side + 1 : cells.indexOf(cell);
      return steps.has(`${vertices[side]} ${vertices[next]}`);
    };
  }
}
