// The tool in hand, which decides what a tap, a click or a stroke does.
import { unitsAt } from "./counting.js";
import { NoteTools, notesOfKind, pinOf } from "./notes.js";
import { capitalised } from "./words.js";

/** @type {Click[]} */
export const CLICKS = ["primary", "secondary", "middle"];
/** @type {ToolKind[]} */
export const NOTE_TOOLS = ["colour", "dot", "group", "pin"];

/**
 * A game with buttons has a tool for each, so that a finger has the whole cell for a target.
 * @param {Puzzle} puzzle
 */
export function playingTools({ pieces, art, writing }) {
  /** @param {ToolKind} kind @param {(noun: string) => string} labelOf */
  const tools = (kind, labelOf) =>
    pieces.map((plural, piece) => {
      const [noun, symbol] = [plural.slice(0, -1), writing.symbols[piece]];
      return { id: kind + piece, kind, piece, noun, symbol, label: labelOf(noun) };
    });
  return [
    ...tools("piece", capitalised),
    ...tools("mark", (noun) => (art.buttons.length ? `No ${noun}` : "Mark")),
  ];
}

export class Tools {
  /**
   * `kind` is "piece" or "mark", each for one `piece`, or "look", or one of `NOTE_TOOLS`.
   * @param {Play} play
   */
  constructor(play) {
    this.play = play;
    this.notes = new NoteTools(play);
    /** @type {ToolKind} */
    this.lastForNotes = "colour";
    this.number = 1;
    this.take("piece");
  }

  /** @param {ToolKind} kind @param {number} piece */
  take(kind, piece = 0) {
    this.kind = kind;
    this.piece = piece;
    this.pinning = null;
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

  /**
   * A long press is a secondary click. A finger never aims at a button.
   * @param {Clicked} event
   */
  click({ cell, click, button, rim_place, byFinger }) {
    const { play, kind, piece } = this;
    const primary = click === "primary";
    if (kind === "pin") this.pinning = cell;
    else if (this.writing)
      this.notes.click(
        kind,
        cell,
        primary,
        rim_place ? 2 * rim_place[0] + Number(rim_place[1]) : null,
      );
    else if ((kind === "mark" && primary) || (byFinger && click === "secondary"))
      this.toggleMark(cell, piece);
    else if (primary && !piece && play.options.oneButton)
      play.cycle(cell, byFinger ? -1 : (button ?? -1));
    else if (byFinger || (piece && primary)) play.click(cell, piece, -1);
    else play.click(cell, CLICKS.indexOf(click), button ?? -1);
  }

  /**
   * A digit is a colour, a group's number, a pin, or a button of the cell at the cursor.
   * @param {number} digit @param {number} cursor
   */
  typeDigit(digit, cursor) {
    const { writing, art } = this.play.puzzle;
    /** @param {number} count */
    const upTo = (count) => digit >= 1 && digit <= count;
    if (this.kind === "group") this.notes.finishGroup(digit);
    else if (this.kind === "pin") this.pin(digit - 1);
    else if (this.kind === "colour") {
      if (upTo(Object.keys(writing.tints).length)) this.notes.colour = digit - 1;
    } else if (!this.writing && cursor !== null && upTo(art.buttons.length))
      this.toggleMark(cursor, digit - 1);
  }

  /**
   * Crosses out one kind of piece on a cell, or brings it back.
   * @param {number} cell @param {number} piece
   */
  toggleMark(cell, piece) {
    const { play } = this;
    if (!this.hasButtons) play.click(cell, 1, -1);
    else if (!play.verdict.filled.has(cell)) play.toggleCandidate(cell, piece);
  }

  /**
   * Begins a stroke, and returns the function that carries it on over more cells.
   * @param {number} cell @param {number} button @returns {(cells: number[]) => void}
   */
  stroke(cell, button) {
    const { play, kind, notes } = this;
    if (kind === "look") return () => {};
    if (this.writing) {
      notes.beginStroke(kind, cell);
      return (cells) => notes.extendStroke(kind, cells);
    }
    play.beginStroke(cell, kind === "mark" ? this.piece : button);
    return (cells) => play.extendStroke(cells);
  }

  /**
   * Pins or unpins one of the units at the cell that was clicked.
   * @param {number} index
   */
  pin(index) {
    const unit = unitsAt(this.play, this.pinning)[index];
    if (unit) this.notes.flip(pinOf(unit.cells, unit.isRegion));
  }

  unpinAll() {
    this.notes.flip(...notesOfKind(this.play.notes, "pin").map(({ note }) => note));
  }
}
