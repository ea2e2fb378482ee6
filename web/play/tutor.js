// Asks the window's tutor, which runs in the engine, about the position on the board.

import { flips } from "./auto_moves.js";
import { playSolvedBy } from "./hints.js";

/** @typedef {{label: string, position: number[][], advances: boolean}} Offer */
/**
 * As engine/playing/questions.py writes it.
 * @typedef {object} Answer
 * @property {Page[]} pages
 * @property {string} onward
 * @property {Offer | null} offer
 * @property {Offer | null} clearing
 * @property {Explanation["groups"]} groups
 * @property {number[] | null} solution
 * @property {Looks[]} looks
 * @property {Art["shapes"]} shapes
 */

/** @type {WeakSet<object>} The engines whose loading was cancelled, or failed, during a hint. */
const unwanted = new WeakSet();

/** @param {Play} play @param {Play} seenFrom @param {Answer} answer @returns {Hint} */
function hintOf(play, seenFrom, { onward, offer, clearing, groups, solution, looks, ...answer }) {
  Object.assign(play.puzzle.art.shapes, answer.shapes);
  const pages = answer.pages.map((page, i) => ({ ...page, looks, next: i ? null : onward }));
  if (solution) return { pages, otherPlay: playSolvedBy(play, solution) };
  /** @param {Offer | null} move */
  const making = (move) => {
    const position = move?.position.map((spots) => new Set(spots));
    return move && (() => play.accept(position, move.advances));
  };
  const [main, goBack] = [clearing ?? offer, clearing && making(offer)];
  return { pages, groups, seenFrom, offer: main?.label, accept: making(main), goBack };
}

export class Tutor {
  /** @param {import("../engine/client.js").Engine} engine @param {string} link */
  constructor(engine, link) {
    this.engine = engine;
    this.link = link;
    /** Work that can wait runs through this, and gives way to each question. */
    this.idleWork = new AbortController();
    /** @type {Promise<unknown>} */
    this.answered = Promise.resolve();
  }

  /**
   * Whether it is worth asking, although there is this stored answer.
   * @param {Hint} stored
   */
  betters(stored) {
    return this.engine.ready || (stored.loose && !unwanted.has(this.engine));
  }

  /** @param {QuestionKind} kind @param {Play} play @param {AbortSignal} signal */
  async ask(kind, play, signal) {
    const seen = play.beforeTrials();
    const [now, own] = [seen.position(), seen.ownPosition()];
    // A solution should agree with the whole position, but hints know no trials.
    const positions = kind === "solution" ? [play.position()] : play.positions();
    const question = {
      link: this.link,
      kind,
      positions: positions.map((position) => position.map((spots) => [...spots])),
      followed: now.flatMap((spots, i) => flips(spots, own[i])),
      in_trial: seen !== play,
    };
    const answer = this.engine.call("ask", question, { signal });
    this.answered = answer.catch(() => this.engine.ready || unwanted.add(this.engine));
    this.idleWork.abort();
    return hintOf(play, seen, await answer);
  }

  /**
   * Grades the puzzle, which may be slow. A question interrupts this, and it then begins again.
   * @param {AbortSignal} visit @returns {Promise<{level: string, doubt: string} | null>}
   */
  async judge(visit) {
    visit.addEventListener("abort", () => this.idleWork.abort());
    while (!visit.aborted && this.engine.ready) {
      this.idleWork = new AbortController();
      const { signal } = this.idleWork;
      try {
        return await this.engine.call("judge", { link: this.link }, { signal });
      } catch {
        if (!signal.aborted) break;
        await this.answered;
      }
    }
    return null;
  }
}
