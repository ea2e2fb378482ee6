// One attempt at one puzzle: moves, undo and the clock.
import { changeCell, clearMistakes, followOn, freedBy, put, ruledOut, without } from "./assists.js";
import { Progress } from "./progress.js";
import { judge } from "./rules.js";

const flips = (a, b) => [...without(a, b), ...without(b, a)];

function flip(set, spots) {
  for (const spot of spots) put(set, spot, !set.has(spot));
}

export class Play {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.playable = new Set(puzzle.playable);
    this.progress = new Progress(puzzle);
    this.load(this.progress.news() ?? { history: [], made: 0, seconds: 0 });
  }

  load(stored) {
    Object.assign(this, stored, { placed: new Set(), crossed: new Set(), strokeIsOpen: false });
    for (const [placed, crossed] of this.history.slice(0, this.made)) {
      flip(this.placed, placed);
      flip(this.crossed, crossed);
    }
    this.verdict = judge(this.puzzle, this.placed, this.crossed);
  }

  /** Takes over the moves that another tab has stored, and says whether there were any. */
  catchUp() {
    const stored = this.progress.news();
    if (!stored) return false;
    const moves = ({ history, made }) => JSON.stringify([history, made]);
    if (moves(stored) === moves(this)) {
      this.seconds = Math.max(this.seconds, stored.seconds);
      return false;
    }
    const [own, ahead] = [this.position(), this.ahead];
    this.load(stored);
    // Moves that were never stored go on top, so that Undo finds the other tab's position.
    if (ahead) this.moveTo(...own);
    return true;
  }

  save() {
    if (this.catchUp()) return;
    this.progress.write(this);
    this.ahead &&= this.unsaved;
  }

  get unsaved() {
    return Boolean(this.progress.barred || this.progress.failed);
  }

  get running() {
    return this.history.length > 0 && !this.verdict.solved;
  }

  position() {
    return [new Set(this.placed), new Set(this.crossed)];
  }

  /** `kind` is 0, 1 or 2 for a primary, secondary or middle click. `button` is -1 for none. */
  click(cell, kind, button) {
    if (!this.playable.has(cell)) return;
    const [placed, crossed] = this.position();
    changeCell(this.puzzle, [placed, crossed], cell, kind, button);
    const freed = freedBy(this.puzzle, [placed, crossed], without(this.placed, placed));
    for (const spot of freed) if (!this.crossedByHand(spot)) crossed.delete(spot);
    this.make(placed, crossed);
  }

  /** Whether the player crossed out this spot, and no piece did. */
  crossedByHand(spot) {
    const placed = new Set(this.placed);
    for (const [pieces, crosses, byHand = []] of this.history.slice(0, this.made).reverse()) {
      if (crosses.includes(spot))
        return byHand.includes(spot) || !ruledOut(this.puzzle, placed).has(spot);
      flip(placed, pieces);
    }
    return false;
  }

  /** A stroke that starts on a mark erases. It spares pieces, and is undone as one. */
  beginStroke(cell) {
    Object.assign(this, { marking: !this.crossed.has(cell), strokeIsOpen: false });
  }

  /** Says whether any cell changed. */
  extendStroke(cells) {
    const [placed, crossed] = this.position();
    for (const cell of without(cells, placed))
      if (this.playable.has(cell)) put(crossed, cell, this.marking);
    if (crossed.size === this.crossed.size) return false;
    if (this.strokeIsOpen) this.undo();
    this.moveTo(placed, crossed);
    this.strokeIsOpen = true;
    return true;
  }

  /** A move and what follows on from it are undone as one. */
  make(placed, crossed) {
    const [pieces, crosses] = [without(placed, this.placed), without(crossed, this.crossed)];
    if (pieces.length || crosses.length) followOn(this.puzzle, [placed, crossed]);
    const implied = ruledOut(this.puzzle, placed);
    const byHand = pieces.length ? [] : crosses.filter((spot) => implied.has(spot));
    this.moveTo(placed, crossed, byHand.length ? [byHand] : []);
  }

  mend(wrong) {
    const position = this.position();
    clearMistakes(this.puzzle, position, wrong);
    this.moveTo(...position);
  }

  /** Records one move. `rest` holds its optional last fields, which progress.js describes. */
  moveTo(placed, crossed, rest = []) {
    const change = [flips(this.placed, placed), flips(this.crossed, crossed)];
    if (!change.flat().length) return;
    this.history.splice(this.made, Infinity, [...change, ...rest]);
    this.redo();
  }

  /** Clears the board, and resets the clock if the puzzle was solved. Undo restores both. */
  restart() {
    this.moveTo(new Set(), new Set(), this.verdict.solved ? [[], 0] : []);
  }

  undo() {
    if (this.made > 0) this.arrive(this.history[--this.made]);
  }

  redo() {
    if (this.made < this.history.length) this.arrive(this.history[this.made++]);
  }

  arrive(change) {
    const [placed, crossed, , otherSeconds] = change;
    if (otherSeconds !== undefined) [this.seconds, change[3]] = [otherSeconds, this.seconds];
    flip(this.placed, placed);
    flip(this.crossed, crossed);
    this.verdict = judge(this.puzzle, this.placed, this.crossed);
    Object.assign(this, { ahead: true, strokeIsOpen: false });
    this.save();
  }
}
