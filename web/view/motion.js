// Runs one smooth movement at a time. Whoever draws the frames advances it.

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /**
   * Calls `step` with shares from 0 to 1.
   * @param {(share: number) => void} step @param {number} milliseconds
   */
  start(step, milliseconds) {
    this.step = step;
    this.milliseconds = milliseconds;
    this.began = performance.now();
    if (LESS_MOTION.matches) this.finish();
  }

  get running() {
    return Boolean(this.step);
  }

  advance() {
    if (!this.step) return;
    const share = (performance.now() - this.began) / this.milliseconds;
    if (share >= 1) this.finish();
    else this.step(share * share * (3 - 2 * share));
  }

  finish() {
    this.step?.(1);
    this.halt();
  }

  halt() {
    this.step = null;
  }
}
