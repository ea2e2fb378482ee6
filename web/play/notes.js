// What a player can write besides pieces and marks, as games/notes.py.
// A note is the text "kind:cells:detail", so that equal notes are equal in a set:
//   tint:7:2    dot:7,8:12,21 (its vertices)    group:1,2,3:≥2    pin:0,1,2:line    trial::1

const NOTE_FORM =
  /^(tint:\d+:[0-5]|dot:\d+(,\d+)*:\d+(,\d+)?|group:\d+(,\d+)*:[≥≤]?\d{1,4}|pin:\d+(,\d+)*:(line|region)|trial::\d+)$/;

/** @param {unknown} text */
export const isNote = (text) => typeof text === "string" && NOTE_FORM.test(text);

/** @param {Iterable<number>} numbers */
const inOrder = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/**
 * @param {string} kind @param {Iterable<number>} cells @param {string | number | number[]} detail
 */
export const noteOf = (kind, cells, detail) => `${kind}:${inOrder(cells)}:${detail}`;

/** @param {number[]} cells @param {boolean} isRegion */
export const pinOf = (cells, isRegion) => noteOf("pin", cells, isRegion ? "region" : "line");

/** How a group's number is written, for each bound. */
export const SIGNS = { exactly: "", "at least": "≥", "at most": "≤" };

/** @param {string} note @returns {Note} */
export function readNote(note) {
  const [kind, cells, detail] = note.split(":");
  return { note, kind, cells: cells ? cells.split(",").map(Number) : [], detail };
}

/** @param {Set<string>} notes @param {string} kind */
export const notesOfKind = (notes, kind) =>
  [...notes].filter((note) => note.startsWith(`${kind}:`)).map(readNote);

/**
 * The numbers of a cell's sides, in order round it.
 * @param {Puzzle} puzzle @param {number} cell
 */
export const sidesOfCell = ({ writing: { starts } }, cell) =>
  Array.from({ length: starts[cell + 1] - starts[cell] }, (_, i) => starts[cell] + i);

/**
 * The dots that a cell can have: at its first corner, on its first side, and so on round it.
 * @param {Puzzle} puzzle @param {number} cell
 */
function dotsRound(puzzle, cell) {
  const { cells, across, vertices } = puzzle.art.sides;
  const sides = sidesOfCell(puzzle, cell);
  return sides.flatMap((side, i) => {
    const meeting = [...cells].filter((_, other) => vertices[other] === vertices[side]);
    const pair = [cell, across[side]].filter((other) => other >= 0);
    const ends = inOrder([vertices[side], vertices[sides[(i + 1) % sides.length]]]);
    return [noteOf("dot", meeting, vertices[side]), noteOf("dot", pair, ends)];
  });
}

/** Turns clicks and strokes into notes, as session/play/note_tools.py. */
export class NoteTools {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.colour = 0;
    /** @type {Bound} */
    this.bound = "exactly";
    /** @type {Set<number>} */
    this.chosen = new Set();
    this.erasing = false;
  }

  /**
   * A primary click writes or erases, and any other only erases. `place` indexes `dotsRound`.
   * @param {string} tool @param {number} cell @param {boolean} primary @param {number} place
   */
  click(tool, cell, primary, place) {
    const { notes, puzzle } = this.play;
    if (tool === "colour") {
      this.erasing = !primary || notes.has(noteOf("tint", [cell], this.colour));
      this.paint([cell], false);
    } else if (tool === "group" && (primary || this.chosen.has(cell))) {
      if (!this.chosen.delete(cell)) this.chosen.add(cell);
    } else if (!primary) this.replace(tool, ({ cells }) => cells.includes(cell), []);
    else if (place !== null) this.flip(dotsRound(puzzle, cell)[place]);
    else {
      // The keyboard cannot point within a cell, so each press moves its dot one place on.
      const dots = dotsRound(puzzle, cell);
      const last = dots.findLastIndex((note) => notes.has(note));
      this.flip(...dots.slice(Math.max(last, 0), last + 2));
    }
  }

  /** @param {string} tool @param {number} cell */
  beginStroke(tool, cell) {
    const coloured = this.play.notes.has(noteOf("tint", [cell], this.colour));
    this.erasing = tool === "colour" ? coloured : this.chosen.has(cell);
    this.extendStroke(tool, [cell], false);
  }

  /** @param {string} tool @param {number[]} cells @param {boolean} continuing */
  extendStroke(tool, cells, continuing = true) {
    if (tool === "colour") this.paint(cells, continuing);
    if (tool === "group")
      for (const cell of cells) this.chosen[this.erasing ? "delete" : "add"](cell);
  }

  /**
   * Makes the chosen cells a group, in place of any group of the same cells.
   * @param {number} number
   */
  finishGroup(number) {
    if (!this.chosen.size) return;
    const chosen = inOrder(this.chosen);
    const group = noteOf("group", chosen, SIGNS[this.bound] + number);
    this.replace("group", ({ cells }) => `${cells}` === `${chosen}`, [group]);
    this.chosen = new Set();
  }

  /** @param {...string} flipped */
  flip(...flipped) {
    const notes = new Set(this.play.notes);
    for (const note of new Set(flipped)) if (!notes.delete(note)) notes.add(note);
    this.play.write(notes);
  }

  /** @param {number[]} covered @param {boolean} continuing */
  paint(covered, continuing) {
    const tints = this.erasing ? [] : covered.map((cell) => noteOf("tint", [cell], this.colour));
    this.replace("tint", ({ cells }) => covered.includes(cells[0]), tints, continuing);
  }

  /**
   * @param {string} kind
   * @param {(note: Note) => boolean} isOld
   * @param {string[]} added
   * @param {boolean} continuing
   */
  replace(kind, isOld, added, continuing = false) {
    const notes = new Set(this.play.notes);
    for (const { note } of notesOfKind(notes, kind).filter(isOld)) notes.delete(note);
    this.play.write(new Set([...notes, ...added]), continuing);
  }
}
