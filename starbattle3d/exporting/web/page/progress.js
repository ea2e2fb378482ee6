// One puzzle's progress in the browser's local storage, which all tabs share.
// A move is [placed, crossed, byHand, otherSeconds], as session/play.py's Change. The last two may
// be missing.

const VERSION = 1;

export class Progress {
  constructor(puzzle) {
    this.key = `starbattle3d:${puzzle.identity}`;
    this.playable = new Set(puzzle.playable);
  }

  /** Returns the stored progress if it is valid and this tab has not yet read or written it. */
  news() {
    try {
      const text = localStorage.getItem(this.key);
      if (text === this.seen) return null;
      this.seen = text;
      const { version, history, made, seconds } = JSON.parse(text);
      // Progress that a newer version of the page stored must be neither read nor replaced.
      this.barred = version > VERSION;
      if (this.barred) return null;
      const whole = history.every(
        ([placed, crossed, byHand = [], otherSeconds = 0]) =>
          [placed, crossed, byHand].every((spots) => spots.every((s) => this.playable.has(s))) &&
          Number.isFinite(otherSeconds),
      );
      const within = Number.isInteger(made) && made >= 0 && made <= history.length;
      return whole && within && Number.isFinite(seconds) ? { history, made, seconds } : null;
    } catch {
      return null;
    }
  }

  write({ history, made, seconds }) {
    if (this.barred) return;
    try {
      const text = JSON.stringify({ version: VERSION, history, made, seconds });
      localStorage.setItem(this.key, text);
      Object.assign(this, { seen: text, failed: false });
    } catch {
      this.failed = true;
    }
  }
}
