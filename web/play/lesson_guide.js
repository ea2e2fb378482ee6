// A lesson of the course, judged as session/course/guided_play.py does: only right moves stay.

import { without } from "./auto_moves.js";
import { faultText, judge } from "./rules.js";

/**
 * Returns the spots that the pieces rule out. Some are `evident` in the picture, without a mark.
 * @param {Puzzle} puzzle @param {Set<number>} placed
 */
function ruledOutByPieces(puzzle, placed) {
  const { open, lit, filled } = judge(puzzle, placed, new Set());
  const all = puzzle.playable.filter((spot) => !open.has(spot) && !placed.has(spot));
  return { all, plain: all.filter((spot) => !lit.has(spot) && !filled.has(spot % puzzle.size)) };
}

/** The guide of a `Play`. */
export class LessonGuide {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.taught = puzzle.lesson;
    this.tasksDone = 0;
    this.reply = "";
    /** @type {number[]} */
    this.refused = [];
    this.solution = new Set(this.taught.solution);
  }

  /** The task at hand. There is none once the lesson is finished. */
  get task() {
    return this.taught.tasks[this.tasksDone];
  }

  get hasHelped() {
    return Boolean(this.task && this.reply.endsWith(this.task.help));
  }

  /** @param {Play} play */
  begin(play) {
    const { place, cross } = this.taught.start;
    this.settle(play, [new Set(place), new Set(cross)]);
  }

  /** A task that is to finish the puzzle takes hints, and this then returns false. */
  help() {
    if (!this.task?.answers.length) return false;
    this.giveHelp();
    return true;
  }

  /** The first call gives the task's help in words, and the second shows its moves. */
  giveHelp() {
    this.showingAnswer = this.hasHelped;
    this.reply = this.task.help;
    this.refused = [];
  }

  refuseTrial() {
    this.reply = "A lesson takes back wrong moves by itself, so it has no trials.";
  }

  /**
   * Returns the position that a move leads to, and notes what there is to say about it.
   * @param {Play} play @param {Position} asked
   */
  judge(play, asked) {
    const now = play.position();
    const added = asked.map((spots, kind) => without(spots, now[kind]));
    const allowed = this.allowed(play);
    const refused = added.map((spots, kind) => spots.filter((spot) => !allowed[kind](spot)));
    this.reply = "";
    this.refused = refused.flat();
    /**
     * A passing step that the player has left standing goes with the next move.
     * @param {Iterable<number>[]} position
     */
    const sound = ([placed, crossed]) => [
      new Set([...placed].filter((spot) => this.solution.has(spot))),
      new Set(without(crossed, this.solution)),
    ];
    if (this.refused.length) {
      this.reply = `${this.objection(play, refused)} ${this.task?.help ?? ""}`.trim();
      // A stroke keeps those of its marks that are right.
      return sound([now[0], [...now[1], ...added[1].filter(allowed[1])]]);
    }
    if (this.settled.some((spots, kind) => without(spots, asked[kind]).length)) {
      this.reply = "That cell is already settled, so it stays as it is.";
      return sound(now);
    }
    return added[0].length ? this.assisted(sound(asked)) : sound(asked);
  }

  /** @param {Play} play @param {number} spot */
  allows(play, spot) {
    return this.allowed(play)[0](spot);
  }

  /** @param {Play} play */
  moved(play) {
    /** @param {Task} task */
    const isMet = ({ answers }) => answers.length && !this.missing(play).flat().length;
    while (this.task && (play.verdict.solved || isMet(this.task))) {
      this.tasksDone++;
      this.reply = "";
      this.refused = [];
      this.showingAnswer = false;
      this.settle(play, play.position());
    }
  }

  /**
   * Begins a task from this position, which can then be neither undone nor erased.
   * @param {Play} play @param {Position} position
   */
  settle(play, position) {
    this.settled = this.assisted(position);
    play.settle(this.settled[0], this.settled[1]);
  }

  /** @param {Position} position */
  assisted([placed, crossed]) {
    if (this.task && !this.task.assisted) return [placed, crossed];
    return [placed, new Set([...crossed, ...ruledOutByPieces(this.puzzle, placed).plain])];
  }

  /**
   * The moves that are left of the answer that the player has begun, or else of the first.
   * @param {Play} play @returns {number[][]}
   */
  missing(play) {
    const rests = (this.task?.answers ?? []).map(({ place, cross }) => {
      const rest = [without(place, play.placed), without(cross, play.crossed)];
      const count = rest.flat().length;
      return { rest, count, begun: count < place.length + cross.length };
    });
    const nearest = rests.filter(({ begun }) => begun).sort((a, b) => a.count - b.count);
    return [...nearest, ...rests][0]?.rest ?? [[], []];
  }

  /**
   * Tests for the pieces and the marks that may stay. Other true moves would spoil later tasks.
   * @param {Play} play @returns {((spot: number) => boolean)[]}
   */
  allowed(play) {
    const { solution, task } = this;
    if (!task?.answers.length) return [(spot) => solution.has(spot), (spot) => !solution.has(spot)];
    const ruledOut = ruledOutByPieces(this.puzzle, play.placed).all;
    return [
      task.answers.flatMap(({ place }) => place),
      [...task.answers.flatMap(({ cross }) => cross), ...ruledOut],
    ].map((spots) => (spot) => spots.includes(spot));
  }

  /** @param {Play} play @param {number[][]} refused */
  objection(play, [pieces, marks]) {
    const { puzzle, solution } = this;
    /** @param {number} spot */
    const cellOf = (spot) => spot % puzzle.size;
    const wanted = new Set(this.missing(play).flat().map(cellOf));
    if ([...pieces, ...marks].every((spot) => wanted.has(cellOf(spot))))
      return "That is the right cell, but the wrong move for it.";
    if (pieces.every((spot) => solution.has(spot)) && !marks.some((spot) => solution.has(spot)))
      return "That happens to be true, but it is not what this step shows.";
    const tried = [new Set([...play.placed, ...pieces]), new Set([...play.crossed, ...marks])];
    const verdict = judge(puzzle, tried[0], tried[1]);
    const { apart, lines, regions } = verdict.faults;
    if ([apart, lines, regions, verdict.broken].some((faults) => faults.length))
      return `Not there. That would leave ${faultText(puzzle, verdict)}`;
    if (!pieces.length) return "That cannot be ruled out.";
    return "Not there: it breaks no rule yet, but the puzzle could not be finished.";
  }
}
