// The play of one puzzle, as session/play/game.py: moves, notes, trials, undo and the clock.

import {
  adoptedRecord,
  allSolves,
  emptyRecord,
  emptyState,
  flipAll,
  flipMove,
  mergedRecord,
  RECORD_VERSION,
} from "../storage/records.js";
import { changeCell, chosenIn, flips, followOn, freedBy, ruledOut, without } from "./auto_moves.js";
import { notesOfKind } from "./notes.js";
import { judge, spotsOf } from "./rules.js";

/** @param {string} note */
const isTrial = (note) => note.startsWith("trial:");

/** @param {Position} position @param {Move} move */
const madeOn = (position, [placed, crossed]) =>
  [placed, crossed].map((spots, kind) => new Set(flips(position[kind], new Set(spots))));

function dayNow() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Play {
  /**
   * A play that has a guide makes no follow-on moves, and one without `progress` is not stored.
   * @param {Puzzle} puzzle
   * @param {{options?: PlayOptions, guide?: Guide, progress?: Progress}} setting
   */
  constructor(puzzle, { options = { followOn: true }, guide = null, progress = null } = {}) {
    this.puzzle = puzzle;
    this.options = options;
    this.guide = guide;
    this.progress = progress;
    this.playable = new Set(puzzle.playable);
    /** How many moves of the history cannot be undone. */
    this.settled = 0;
    /** @type {string | null} The position for which the last hint was counted. */
    this.hintedAt = null;
    /** Whether there are moves here that have not been stored. */
    this.ahead = false;
    this.load(progress?.news());
    if (this.noteSolve("")) this.save();
  }

  /** @param {Partial<PlayRecord> | null} stored */
  load(stored) {
    const record = { ...emptyRecord(), ...stored };
    /** @type {Move[]} */
    this.history = record.history;
    /** How many moves of the history are in force. The rest can be redone. */
    this.historyIndex = record.made;
    this.seconds = record.seconds;
    this.hints = record.hints;
    this.recorded = record.recorded;
    /** @type {Solve[]} */
    this.solves = record.solves;
    this.played = record.played;
    /** @type {PlayRecord[]} */
    this.otherRecords = record.rivals;
    this.strokeIsOpen = false;
    /** @type {number | null} The cell whose last move may be only a step on the way to a piece. */
    this.passing = null;
    this.replay();
    /** @type {Verdict} */
    this.verdict = judge(this.puzzle, this.placed, this.crossed);
  }

  /** @returns {PlayRecord} */
  get record() {
    const { history, seconds, hints, recorded, solves, played } = this;
    const [version, made, rivals] = [RECORD_VERSION, this.historyIndex, this.otherRecords];
    return { version, history, made, seconds, hints, recorded, solves, played, rivals };
  }

  /** A trial is a note, and starts wherever in the history that note was written. */
  replay() {
    const state = emptyState();
    /** @type {Map<string, TrialStart>} */
    const trials = new Map();
    for (const [historyIndex, move] of this.history.slice(0, this.historyIndex).entries()) {
      for (const note of move[4]?.filter(isTrial) ?? []) {
        const [placed, crossed, notes] = [new Set(state[0]), new Set(state[1]), new Set(state[2])];
        if (!trials.delete(note)) trials.set(note, { placed, crossed, notes, historyIndex });
      }
      flipMove(state, move);
    }
    this.placed = state[0];
    this.crossed = state[1];
    this.notes = state[2];
    this.trials = [...trials.values()];
  }

  /** Takes over the moves that another tab has stored, and says whether there were any. */
  catchUp() {
    const stored = this.progress?.news();
    if (!stored) return false;
    /** @param {PlayRecord} record */
    const moves = ({ history, made }) => JSON.stringify([history, made]);
    const solves = allSolves(stored.solves, this.solves);
    if (moves(stored) === moves(this.record)) {
      this.seconds = Math.max(this.seconds, stored.seconds);
      this.hints = Math.max(this.hints, stored.hints);
      const changed = stored.rivals.length !== this.otherRecords.length;
      this.solves = solves;
      this.otherRecords = stored.rivals;
      this.recorded = this.recorded || stored.recorded;
      return changed;
    }
    // A move that was made here without the other tab's moves must not replace them.
    const { ahead } = this;
    this.load(ahead ? mergedRecord(this.record, stored) : { ...stored, solves });
    if (this.noteSolve("") || ahead) this.save();
    return true;
  }

  /** The first of the `otherRecords`, as a play to look at. */
  get otherPlay() {
    const other = new Play(this.puzzle);
    other.load(this.otherRecords[0]);
    return other;
  }

  /**
   * Goes on with the first of the `otherRecords`, or without it.
   * @param {boolean} takeOther
   */
  choose(takeOther) {
    const [other, ...rivals] = this.otherRecords;
    this.load({ ...(takeOther ? adoptedRecord(this.record, other) : this.record), rivals });
    this.save();
  }

  save() {
    if (this.catchUp()) return;
    this.progress?.write(this.record);
    this.ahead &&= this.unsaved;
  }

  get unsaved() {
    return Boolean(this.progress?.trouble);
  }

  get running() {
    return !this.verdict.solved;
  }

  position() {
    return [new Set(this.placed), new Set(this.crossed)];
  }

  /**
   * `kind` is 0, 1 or 2 for a primary, secondary or middle click. `button` is -1 for none.
   * @param {number} cell @param {number} kind @param {number} button
   */
  click(cell, kind, button) {
    if (!this.playable.has(cell)) return;
    const [placed, crossed] = this.position();
    changeCell(this.puzzle, [placed, crossed], cell, kind, button);
    const freed = freedBy(this.puzzle, [placed, crossed], without(this.placed, placed));
    const [, ownMarks] = freed.length ? this.ownPosition() : [];
    for (const spot of freed) if (!ownMarks.has(spot)) crossed.delete(spot);
    this.make(placed, crossed);
  }

  /** @param {number} cell @param {number} piece */
  toggleCandidate(cell, piece) {
    this.click(cell, this.crossed.has(piece * this.puzzle.size + cell) ? 0 : 1, piece);
  }

  /**
   * Plays with one button: from an empty cell to a mark, to a piece, and to empty again. With two
   * kinds of piece it goes from the first to the second, and a candidate is switched by its own
   * button. A step that the next click passes beyond leaves nothing to undo.
   * @param {number} cell @param {number} button
   */
  cycle(cell, button) {
    const spots = spotsOf(this.puzzle, cell);
    const [first, last, single] = [spots[0], spots.at(-1), spots.length === 1];
    const held = spots.some((spot) => this.placed.has(spot));
    if (button >= 0 && !held) this.toggleCandidate(cell, button);
    else if (this.placed.has(last)) this.click(cell, 2, -1);
    else if (held || (this.crossed.has(first) && (single || !this.crossed.has(last)))) {
      if (this.passing === cell) this.undo();
      this.click(cell, single ? 0 : 1, -1);
    } else {
      const [before, kind] = [this.historyIndex, single ? 1 : 0];
      // In a lesson, a step on the way to the right piece is not a mistake, so it is not judged.
      if (this.guide?.allows?.(this, last)) {
        const position = this.position();
        changeCell(this.puzzle, position, cell, kind, -1);
        this.moveTo(position[0], position[1]);
      } else this.click(cell, kind, -1);
      this.passing = this.historyIndex > before ? cell : null;
    }
  }

  /**
   * The pieces and the marks that the player made, without those that follow-on moves made.
   * @returns {Position}
   */
  ownPosition() {
    if (!this.puzzle.moves.exclusive.length) return this.position();
    /** @type {Position[]} */
    let [position, own] = [0, 1].map(() => [new Set(), new Set()]);
    /** @type {Map<string, Position[]>} */
    const trials = new Map();
    for (const move of this.history.slice(0, this.historyIndex)) {
      const after = madeOn(position, move);
      // A move that discards trials was made from where the outermost of them began.
      const notes = move[4]?.filter(isTrial) ?? [];
      const start = trials.get([...trials.keys()].find((note) => notes.includes(note)));
      for (const note of notes) if (!trials.delete(note)) trials.set(note, [position, own]);
      if (start && move[0].length + move[1].length) [position, own] = start;
      const chosen = chosenIn(this.puzzle, move, position, after);
      own = after.map(
        (spots, kind) => new Set([...own[kind], ...chosen[kind]].filter((spot) => spots.has(spot))),
      );
      position = after;
    }
    return own;
  }

  /**
   * A stroke that starts on a mark erases, and one that starts on a `button` covers only that kind
   * of piece. It spares pieces, and is undone as one.
   * @param {number} cell @param {number} button
   */
  beginStroke(cell, button = -1) {
    /** @param {number} at */
    const spotsAt = (at) => spotsOf(this.puzzle, at).filter((_, i) => button < 0 || i === button);
    const painting = !spotsAt(cell).every((spot) => this.crossed.has(spot));
    this.stroke = {
      painting,
      spotsAt,
      start: this.position(),
      filled: this.verdict.filled,
      covered: /** @type {Set<number>} */ (new Set()),
    };
    this.strokeIsOpen = false;
    this.extendStroke([cell]);
  }

  /**
   * Says whether any cell changed.
   * @param {number[]} cells
   */
  extendStroke(cells) {
    const { stroke, verdict } = this;
    if (!this.strokeIsOpen)
      Object.assign(stroke, { start: this.position(), filled: verdict.filled, covered: new Set() });
    const [placed, crossed] = stroke.start.map((set) => new Set(set));
    const reached = without(without(cells, stroke.filled).flatMap(stroke.spotsAt), stroke.covered);
    const fresh = reached.filter((s) => this.playable.has(s) && crossed.has(s) !== stroke.painting);
    if (!fresh.length) return false;
    // The stroke is made afresh, since what follows from a part may not follow from the whole.
    if (this.strokeIsOpen) this.undo();
    for (const spot of fresh) stroke.covered.add(spot);
    flipAll(crossed, stroke.covered);
    const before = this.historyIndex;
    this.make(placed, crossed);
    this.strokeIsOpen = this.historyIndex > Math.max(before, this.settled);
    return true;
  }

  /**
   * A move and what follows on from it are undone as one.
   * @param {Set<number>} placed @param {Set<number>} crossed @param {boolean} follow
   */
  make(placed, crossed, follow = true) {
    if (this.guide) {
      if (!flips(this.placed, placed).length && !flips(this.crossed, crossed).length) return;
      const allowed = this.guide.judge(this, [placed, crossed]);
      this.moveTo(allowed[0], allowed[1]);
      this.guide.moved?.(this);
      return;
    }
    this.makeFrom(this, placed, crossed, { follow });
  }

  /**
   * Takes a position from a hint, which knows no trials and so ends them all.
   * @param {Position} position @param {boolean} follow
   */
  accept([placed, crossed], follow) {
    if (this.trials.length) this.leave(this.trials[0], placed, crossed, follow);
    else this.make(placed, crossed, follow);
  }

  /**
   * Each position from the empty board to the present one, leaving out the trials.
   * @returns {Position[]}
   */
  positions() {
    const [state, trials] = [emptyState(), /** @type {Set<string>} */ (new Set())];
    const positions = [[new Set(), new Set()]];
    for (const move of this.history.slice(0, this.historyIndex)) {
      flipMove(state, move);
      flipAll(trials, move[4]?.filter(isTrial) ?? []);
      const [placed, crossed] = positions.at(-1);
      if (!trials.size && (flips(placed, state[0]).length || flips(crossed, state[1]).length))
        positions.push([new Set(state[0]), new Set(state[1])]);
    }
    return positions;
  }

  /**
   * @param {TrialStart} start
   * @param {Set<number>} placed
   * @param {Set<number>} crossed
   * @param {{follow?: boolean, notes?: string[]}} how
   */
  makeFrom(start, placed, crossed, { follow = true, notes = [] } = {}) {
    const [pieces, crosses] = [without(placed, start.placed), without(crossed, start.crossed)];
    const asked = new Set(placed);
    if (follow && this.options.followOn && (pieces.length || crosses.length))
      followOn(this.puzzle, [placed, crossed]);
    const implied = ruledOut(this.puzzle, placed);
    const byHand = pieces.length ? [] : crosses.filter((spot) => implied.has(spot));
    this.moveTo(placed, crossed, { byHand, notes, forced: without(placed, asked) });
  }

  /**
   * The position without the wrong spots and what followed from them, but with the other moves.
   * @param {number[]} wrong
   */
  cleared(wrong) {
    const own = this.ownPosition();
    const followed = own[0].size + own[1].size < this.placed.size + this.crossed.size;
    const kept = own.map((spots) => new Set(without(spots, new Set(wrong))));
    if (followed && kept.some((spots) => spots.size)) followOn(this.puzzle, kept);
    return kept;
  }

  /**
   * For a guide: goes to a position, before which Undo and Restart then cannot go.
   * @param {Set<number>} placed @param {Set<number>} crossed
   */
  settle(placed, crossed) {
    this.moveTo(placed, crossed);
    this.history.length = this.historyIndex;
    this.settled = this.historyIndex;
  }

  /**
   * Makes these the notes. If `continuing` a stroke, one Undo takes back the whole of it.
   * @param {Set<string>} notes @param {boolean} continuing
   */
  write(notes, continuing = false) {
    this.strokeIsOpen &&= continuing;
    if (!flips(notes, this.notes).length) return;
    if (this.strokeIsOpen) this.undo();
    const before = this.historyIndex;
    this.moveTo(this.placed, this.crossed, { notes: flips(notes, this.notes) });
    this.strokeIsOpen = this.historyIndex > before;
  }

  /**
   * The depth of the open trial that placed or crossed out a spot, or 0 if none did.
   * @param {number} spot
   */
  triedIn(spot) {
    const field = this.placed.has(spot) ? "placed" : "crossed";
    if (this.verdict.solved || !this[field].has(spot)) return 0;
    return this.trials.findLastIndex((start) => !start[field].has(spot)) + 1;
  }

  get depth() {
    return Math.max(0, ...notesOfKind(this.notes, "trial").map(({ detail }) => Number(detail)));
  }

  beginTrial() {
    if (this.guide) this.guide.refuseTrial?.();
    else this.write(new Set([...this.notes, `trial::${this.depth + 1}`]));
  }

  /** Ends the innermost trial. Its moves join the trial round it, or else become real. */
  keepTrial() {
    this.write(new Set(without(this.notes, new Set([`trial::${this.depth}`]))));
  }

  /**
   * Goes back to the start of the innermost trial, and rules out its first piece if asked.
   * @param {boolean} ruleOut
   */
  discardTrial(ruleOut = false) {
    const start = this.trials.at(-1);
    if (!start) return;
    const crossed = new Set([...start.crossed, ...(ruleOut ? this.supposed : [])]);
    this.leave(start, new Set(start.placed), crossed, true);
  }

  /** A list of the piece that was the first move of the innermost trial. It may be empty. */
  get supposed() {
    const start = this.trials.at(-1);
    const moves = this.history.slice(start?.historyIndex ?? this.historyIndex, this.historyIndex);
    const first = moves.find(([placed, crossed]) => placed.length || crossed.length);
    if (!first) return [];
    const before = [start.placed, start.crossed];
    const after = madeOn(before, first);
    const [pieces] = chosenIn(this.puzzle, first, before, after);
    return pieces.length === 1 && this.placed.has(pieces[0]) ? pieces : [];
  }

  /**
   * What was noted in a trial may rest on it, so it goes with the trial. Pins stay.
   * @param {TrialStart} start
   * @param {Set<number>} placed
   * @param {Set<number>} crossed
   * @param {boolean} follow
   */
  leave(start, placed, crossed, follow) {
    const notes = flips(this.notes, start.notes).filter((note) => !note.startsWith("pin:"));
    this.makeFrom(start, placed, crossed, { follow, notes });
  }

  /**
   * The play as a hint sees it: as it was before the trials.
   * @returns {Play}
   */
  beforeTrials() {
    const [start] = this.trials;
    if (!start) return this;
    return Object.assign(Object.create(this), start, {
      trials: [],
      verdict: judge(this.puzzle, start.placed, start.crossed),
    });
  }

  /** Counts a hint, unless it only repeats the last one or the puzzle is solved. */
  countHint() {
    const here = JSON.stringify(this.position().map((spots) => [...spots].sort()));
    if (here === this.hintedAt || this.verdict.solved) return;
    this.hintedAt = here;
    this.hints++;
    this.save();
  }

  /**
   * Adds this attempt to the solves, if it is solved and not yet among them.
   * @param {string} day
   */
  noteSolve(day) {
    if (!this.verdict.solved || this.recorded) return false;
    const solve = { seconds: Math.round(this.seconds * 10) / 10, hints: this.hints, day };
    this.solves = [...this.solves, solve];
    this.recorded = true;
    return true;
  }

  /**
   * Records one move, whose fields records.js describes.
   * @param {Set<number>} placed
   * @param {Set<number>} crossed
   * @param {{byHand?: number[], other?: Attempt | null, notes?: string[], forced?: number[]}} rest
   */
  moveTo(placed, crossed, { byHand = [], other = null, notes = [], forced = [] } = {}) {
    /** @type {Move} */
    const move = [
      flips(this.placed, placed),
      flips(this.crossed, crossed),
      byHand,
      other,
      notes,
      forced,
    ];
    if (!move[0].length && !move[1].length && !notes.length) return;
    while (move.length > 2 && !move.at(-1)?.length) move.pop();
    this.history.splice(this.historyIndex, Infinity, move);
    this.redo();
  }

  /** Clears the board and the notes, and resets the clock if the puzzle was solved. */
  restart() {
    const state = emptyState();
    for (const move of this.history.slice(0, this.settled)) flipMove(state, move);
    /** @type {Attempt | null} */
    const other = this.verdict.solved && !this.guide ? [0, 0, false] : null;
    this.moveTo(state[0], state[1], { other, notes: [...this.notes] });
  }

  undo() {
    if (this.historyIndex > this.settled) this.arrive(this.history[--this.historyIndex]);
  }

  redo() {
    if (this.historyIndex < this.history.length) this.arrive(this.history[this.historyIndex++]);
  }

  /** @param {Move} move */
  arrive(move) {
    const [, , , other, notes] = move;
    if (other) {
      move[3] = [this.seconds, this.hints, this.recorded];
      [this.seconds, this.hints, this.recorded] = other;
      this.hintedAt = null;
    }
    if (notes?.some(isTrial)) this.replay();
    else flipMove([this.placed, this.crossed, this.notes], move);
    this.verdict = judge(this.puzzle, this.placed, this.crossed);
    this.noteSolve(dayNow());
    this.ahead = true;
    this.strokeIsOpen = false;
    this.passing = null;
    this.played = Date.now();
    this.save();
  }
}
