// Fills the gaps in a lesson's text with words for the controls in use, as session/course/wording.py.
import { playingTools } from "./tools.js";
import { capitalised } from "./words.js";

/** @param {Puzzle} puzzle */
function touchWords(puzzle) {
  /** @type {Record<string, string>} */
  const words = { look: "choose Look and tap", hint: "tap Hint", trackpad: "" };
  for (const { kind, noun, label } of playingTools(puzzle))
    words[`${kind === "piece" ? "place" : "mark"} ${noun}`] = `choose ${label} and tap`;
  return words;
}

/**
 * The words that differ with one button, for the steps of `Play.cycle`.
 * @param {Puzzle} puzzle @param {boolean} byTouch
 */
function oneButtonWords({ pieces, art, lesson }, byTouch) {
  const [verb, nouns] = [byTouch ? "tap" : "click", pieces.map((plural) => plural.slice(0, -1))];
  if (!art.buttons.length)
    return { [`mark ${nouns[0]}`]: verb, [`place ${nouns[0]}`]: `${verb} twice on`, trackpad: "" };
  const words = { [`place ${nouns[1]}`]: `${verb} until a ${nouns[1]} shows in`, trackpad: "" };
  // A finger does not aim at a candidate, so it keeps its tools for marking.
  for (const gap of byTouch ? [] : nouns.map((noun) => `mark ${noun}`))
    words[gap] = lesson.mouseWords[gap].replace("right ", "");
  return words;
}

/** @param {string} text @param {Play} play @param {boolean} byTouch */
export function forControls(text, { puzzle, options }, byTouch) {
  /** @type {Record<string, string>} */
  const words = {
    ...(byTouch ? touchWords(puzzle) : puzzle.lesson.mouseWords),
    ...(options.oneButton && oneButtonWords(puzzle, byTouch)),
  };
  return text.replace(/\{([\w ]+)\}/g, (_, gap) => {
    const said = words[gap.toLowerCase()];
    return gap === gap.toLowerCase() ? said : capitalised(said);
  });
}
