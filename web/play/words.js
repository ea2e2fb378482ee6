// The words for a number, a time and a solve.

/** @param {number} number @param {string} noun */
export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} seconds */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  /** @param {number} number */
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

/**
 * As session/play/success.py: only a solve without hints is praised, or can set a best time.
 * @param {Play} play @returns {Page}
 */
export function successPage({ seconds, hints, solves, unsaved }) {
  const warning = unsaved ? " This browser is not keeping your progress." : "";
  /** @param {string} text */
  const page = (text) => ({ title: "Solved!", text: text + warning, success: true });
  const solved = `Solved in ${clockText(seconds)}`;
  if (hints) return page(`${solved}, with ${counted(hints, "hint")}.`);
  const earlier = solves.slice(0, -1).filter((solve) => !solve.hints);
  const best = Math.min(...earlier.map((solve) => solve.seconds));
  const beaten = earlier.length && Math.floor(seconds) < Math.floor(best);
  const news = beaten ? ` That is a new best time: the old one was ${clockText(best)}.` : "";
  return page(`${solved}. Well done!${news}`);
}
