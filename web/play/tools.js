// The tool in hand, which decides what a tap, a click or a stroke does.
import { pinOf, unitsAt } from "./counting.js";
import { NoteTools, notesOfKind, sidesOfCell } from "./notes.js";

export const NOTE_TOOLS = ["colour", "dot", "group", "pin"];

/** A game with buttons has a tool for each, so that a finger has the whole cell for a target. */
export function playingTools({ pieces, art, writing }) {
  const tools = (kind, labelOf) =>
    pieces.map((plural, piece) => {
      const [noun, symbol] = [plural.slice(0, -1), writing.symbols[piece]];
      return { id: kind + piece, kind, piece, noun, symbol, label: labelOf(noun) };
    });
  return [
    ...tools("piece", (noun) => noun[0].toUpperCase() + noun.slice(1)),
    ...tools("mark", (noun) => (art.buttons.length ? `No ${noun}` : "Mark")),
  ];
}

export class Tools {
  /** `kind` is "piece" or "mark", each for one `piece`, or "look", or one of `NOTE_TOOLS`. */
  constructor(play) {
    Object.assign(this, { play, notes: new NoteTools(play), lastForNotes: "colour", number: 1 });
    this.take("piece");
  }

  take(kind, piece = 0) {
    Object.assign(this, { kind, piece, pinning: null });
    this.notes.chosen = new Set();
    if (this.writing) this.lastForNotes = kind;
  }

  get writing() {
    return NOTE_TOOLS.includes(this.kind);
  }

  /** Whether a plain drag from a cell paints, and so does not move the board. */
  get paints() {
    return ["mark", "colour", "group"].includes(this.kind) && !this.play.verdict.solved;
  }

  get hasButtons() {
    return this.play.puzzle.art.buttons.length > 0;
  }

  buttonAt({ x, y }) {
    const { buttons } = this.play.puzzle.art;
    return buttons.findIndex(([place, reach]) => Math.hypot(x - place[0], y - place[1]) <= reach);
  }

  /**
   * `hit` is as `View.pick` returns it, or only `{cell}` from the keyboard. `click` is as in
   * `Play.click`, and a long press is a secondary one. A finger never aims at a button.
   */
  click(hit, click, byFinger) {
    const { play, kind, piece } = this;
    if (kind === "look") return;
    if (kind === "pin") this.pinning = hit.cell;
    else if (this.writing) this.notes.click(kind, hit.cell, click === 0, this.dotPlace(hit));
    else if ((kind === "mark" && click === 0) || (byFinger && click === 1))
      this.toggleMark(hit.cell, piece);
    else if (byFinger || (piece && click === 0)) play.click(hit.cell, piece, -1);
    else play.click(hit.cell, click, this.buttonAt(hit));
  }

  /** Crosses out one kind of piece on a cell, or brings it back. */
  toggleMark(cell, piece) {
    const { play } = this;
    if (!this.hasButtons) play.click(cell, 1, -1);
    else if (!play.verdict.filled.has(cell))
      play.click(cell, play.crossed.has(piece * play.puzzle.size + cell) ? 0 : 1, piece);
  }

  /** A corner is only a point, so it is favoured over the sides that meet there. */
  dotPlace({ cell, side, corner, sideGap, cornerGap }) {
    if (side === undefined) return undefined;
    const [first] = sidesOfCell(this.play.puzzle, cell);
    return cornerGap < sideGap + 0.45 ? 2 * (corner - first) : 2 * (side - first) + 1;
  }

  /** Begins a stroke, and returns the function that carries it on over more cells. */
  stroke(hit) {
    const { play, kind, notes } = this;
    if (kind === "look") return () => {};
    if (this.writing) {
      notes.beginStroke(kind, hit.cell);
      return (cells) => notes.extendStroke(kind, cells);
    }
    play.beginStroke(hit.cell, kind === "mark" ? this.piece : this.buttonAt(hit));
    return (cells) => play.extendStroke(cells);
  }

  /** Pins or unpins one of the units at the cell that was clicked. */
  pin(index) {
    const unit = unitsAt(this.play, this.pinning)[index];
    if (unit) this.notes.flip(pinOf(unit));
  }

  unpinAll() {
    this.notes.flip(...notesOfKind(this.play.notes, "pin").map(({ note }) => note));
  }
}
