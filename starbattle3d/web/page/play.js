// One attempt at one puzzle: moves, undo, the clock, and their keeping.
import { judge, spotsOf } from "./rules.js";

const VERSION = 1;

const flips = (a, b) => [...[...a].filter((x) => !b.has(x)), ...[...b].filter((x) => !a.has(x))];

function put(set, spot, present) {
  if (present) set.add(spot);
  else set.delete(spot);
}

export class Play {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.playable = new Set(puzzle.playable);
    this.hasButtons = puzzle.art.buttons.length > 0;
    this.key = `starbattle3d:${puzzle.identity}`;
    this.placed = new Set();
    this.crossed = new Set();
    Object.assign(this, { history: [], made: 0, seconds: 0 }, this.stored());
    for (const change of this.history.slice(0, this.made)) this.flip(change);
    this.verdict = judge(puzzle, this.placed);
  }

  stored() {
    try {
      const { version, history, made, seconds } = JSON.parse(localStorage.getItem(this.key));
      // What a later page stored is not ours to read or to replace.
      this.unsaved = this.barred = version > VERSION;
      if (this.barred) return {};
      const fits = (spots) => spots.every((spot) => this.playable.has(spot));
      const whole = history.every(([placed, crossed]) => fits(placed) && fits(crossed));
      const within = Number.isInteger(made) && made >= 0 && made <= history.length;
      return whole && within && Number.isFinite(seconds) ? { history, made, seconds } : {};
    } catch {
      return {};
    }
  }

  save() {
    const { history, made, seconds } = this;
    if (this.barred) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, history, made, seconds }));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }

  get running() {
    return this.history.length > 0 && !this.verdict.solved;
  }

  /** `kind` is 0, 1 or 2 for a primary, secondary or middle click. */
  click(cell, kind, button) {
    const spots = spotsOf(this.puzzle, cell);
    if (!this.playable.has(spots[0])) return;
    const [placed, crossed] = [new Set(this.placed), new Set(this.crossed)];
    const held = spots.filter((spot) => placed.has(spot));
    if (!this.hasButtons) {
      put(placed, cell, kind === 0 && !placed.has(cell));
      put(crossed, cell, kind === 1 && !crossed.has(cell));
    } else if (button >= 0 && !held.length && kind !== 2) {
      put(crossed, spots[button], kind === 1);
    } else {
      for (const [piece, spot] of spots.entries())
        put(placed, spot, piece === kind && !held.includes(spot));
      // A piece that goes gives back the buttons that it alone had ruled out.
      const still = this.ruledOut(placed);
      for (const spot of this.ruledOut(held)) if (!still.has(spot)) crossed.delete(spot);
      for (const spot of placed) crossed.delete(spot);
    }
    this.make(placed, crossed);
  }

  /** Marks or clears a cell, as part of the last move if `joined`. Says whether it did. */
  paint(cell, marking, joined) {
    if (!this.playable.has(cell) || this.placed.has(cell) || this.crossed.has(cell) === marking)
      return false;
    const crossed = new Set(this.crossed);
    put(crossed, cell, marking);
    if (joined) this.undo();
    this.moveTo(this.placed, crossed);
    return true;
  }

  make(placed, crossed) {
    const gains = (now, before) => [...now].some((spot) => !before.has(spot));
    if (this.hasButtons && (gains(placed, this.placed) || gains(crossed, this.crossed)))
      this.followOn(placed, crossed);
    this.moveTo(placed, crossed);
  }

  /** Removes the buttons that pieces rule out, and sets each line's last candidate. */
  followOn(placed, crossed) {
    const open = (spot) => this.playable.has(spot) && !crossed.has(spot);
    for (;;) {
      const held = new Set([...placed, ...this.puzzle.given]);
      for (const spot of this.ruledOut(held))
        if (open(spot) && !placed.has(spot)) crossed.add(spot);
      const last = this.puzzle.rules.lines
        .filter(([spots]) => !spots.some((spot) => held.has(spot)))
        .map(([spots]) => spots.filter(open))
        .find((spots) => spots.length === 1);
      if (!last) return;
      placed.add(last[0]);
    }
  }

  ruledOut(pieces) {
    const { puzzle } = this;
    const held = new Set(pieces);
    const lines = puzzle.rules.lines.filter(([spots]) => spots.some((spot) => held.has(spot)));
    const sameCell = [...held].flatMap((spot) => spotsOf(puzzle, spot % puzzle.size));
    return new Set([...sameCell, ...lines.flatMap(([spots]) => spots)]);
  }

  /** Takes back wrong spots, and the removal of buttons that followed from them. */
  mend(wrong) {
    const without = (spots) => new Set([...spots].filter((spot) => !wrong.includes(spot)));
    const [placed, crossed] = [without(this.placed), without(this.crossed)];
    if (this.hasButtons) {
      const still = this.ruledOut([...placed, ...this.puzzle.given]);
      for (const spot of this.ruledOut(wrong)) if (!still.has(spot)) crossed.delete(spot);
    }
    this.moveTo(placed, crossed);
  }

  moveTo(placed, crossed) {
    const change = [flips(this.placed, placed), flips(this.crossed, crossed)];
    if (!change.flat().length) return;
    this.history.splice(this.made, Infinity, change);
    this.redo();
  }

  restart() {
    if (this.verdict.solved) this.seconds = 0;
    this.moveTo(new Set(), new Set());
  }

  undo() {
    if (this.made > 0) this.arrive(this.history[--this.made]);
  }

  redo() {
    if (this.made < this.history.length) this.arrive(this.history[this.made++]);
  }

  arrive(change) {
    this.flip(change);
    this.verdict = judge(this.puzzle, this.placed);
    this.save();
  }

  flip([placed, crossed]) {
    for (const spot of placed) put(this.placed, spot, !this.placed.has(spot));
    for (const spot of crossed) put(this.crossed, spot, !this.crossed.has(spot));
  }
}
