// Runs one smooth movement at a time. Whoever draws the frames advances it.

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
// As in drawing/layers/swelling.py.
const [LANDING, SOLVED] = [
  { milliseconds: 170, growth: 0.21, waves: 1, length: 1 },
  { milliseconds: 1100, growth: -0.55, waves: 6, length: 0.35 },
];

/** Whether the system or the player's option asks for less motion. */
const lessMotion = () => LESS_MOTION.matches || document.documentElement.dataset.motion === "less";

export class Motion {
  /**
   * Calls `step` with shares from 0 to 1.
   * @param {(share: number) => void} step @param {number} milliseconds
   */
  start(step, milliseconds) {
    this.step = step;
    this.milliseconds = milliseconds;
    this.began = performance.now();
    if (lessMotion()) this.finish();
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

/** Makes a piece swell as it lands, and all the pieces twinkle in turn when the puzzle is solved. */
export class Flourish extends Motion {
  /** @type {Map<number, number>} The scale of the piece on each cell that is swelling. */
  scales = new Map();

  /**
   * `before` is null when a puzzle opens.
   * @param {ShownPicture | null} before @param {ShownPicture} after
   */
  follow(before, after) {
    if (!before) return this.finish();
    const solved = after.verdict.solved && !before.verdict.solved;
    const cells = [...after.verdict.filled]
      .filter((cell) => solved || !before.verdict.filled.has(cell))
      .sort((a, b) => a - b);
    if (!solved && cells.length !== 1) return;
    const { milliseconds, growth, waves, length } = solved ? SOLVED : LANDING;
    /** @param {number} share */
    const step = (share) => {
      this.scales.clear();
      for (const [i, cell] of share < 1 ? cells.entries() : []) {
        const start = (Math.floor((i * waves) / cells.length) * (1 - length)) / (waves - 1 || 1);
        const own = (share - start) / length;
        if (own > 0 && own < 1) this.scales.set(cell, 1 + growth * Math.sin(Math.PI * own ** 0.7));
      }
    };
    this.start(step, milliseconds);
  }

  /** The picture as it looks at this moment. @param {ColouredPicture} picture */
  frame(picture) {
    const { scales } = this;
    if (!scales.size) return picture;
    const glyphs = picture.glyphs.flatMap((layer) => {
      const cells = [...layer.cells];
      const swelling = cells.filter((cell) => scales.has(cell));
      if (!swelling.length || layer.shifts || layer.offset?.some(Boolean)) return [layer];
      return [
        { ...layer, cells: cells.filter((cell) => !scales.has(cell)) },
        ...swelling.map((cell) => ({
          ...layer,
          cells: [cell],
          size: layer.size * scales.get(cell),
        })),
      ];
    });
    return { ...picture, glyphs };
  }
}
