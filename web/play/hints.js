// Picks a hint from the stored steps: pages to read, then something to do.
// hints/premises.py explains why it is enough to know which spots are open.
import { counted } from "./words.js";

/**
 * Fills the gaps that hints/wording.py left in a sentence.
 * @param {StoredPage["text"]} parts @param {(spot: number) => boolean} open
 */
function filledIn(parts, open) {
  /** @param {Gap} gap */
  const words = ([spots, one, many]) => {
    const count = spots.filter(open).length;
    return count === 1 ? one : many.replace("#", `${count}`);
  };
  return parts.map((part) => (typeof part === "string" ? part : words(part))).join("");
}

/**
 * Gives each page its title, and explains each special word on the first page that uses it.
 * @param {Page[]} pages @param {string} name @param {Record<string, string>} terms
 */
function titled(pages, name, terms) {
  const unexplained = new Set(Object.keys(terms));
  return pages.map((page, index) => {
    const title = `${name}, ${index + 1} of ${pages.length}`;
    /** @param {string} term */
    const used = (term) => new RegExp(`\\b${term}s?\\b`, "i").test(`${title} ${page.text}`);
    const fresh = [...unexplained].filter((term) => used(term) && unexplained.delete(term));
    return { ...page, title, glossary: fresh.map((term) => terms[term]).join(" ") };
  });
}

/**
 * Fits a stored page to the position. What it points at is as in `Highlights` in Python.
 * @param {StoredPage} page @param {StoredSolve} solve @param {Verdict} verdict
 */
function fitted(page, solve, verdict) {
  const { areas, ringed = [], placed = [], crossed = [], concluded = [], tags = [] } = page;
  /** @param {number} spot */
  const open = (spot) => verdict.open.has(spot);
  return {
    text: filledIn(page.text, open),
    key: page.key ?? [],
    areas: (areas ?? [])
      .map((index) => solve.areas[index])
      .map((area) => (area.shrinks ? { ...area, cells: area.cells.filter(open) } : area)),
    ringed: ringed.filter((spot) => open(spot) || verdict.held.has(spot)),
    placed: placed.filter(open),
    crossed: crossed.filter(open),
    concluded: concluded.filter(open),
    tags,
    ways: page.ways,
    fullLines: page.fullLines,
  };
}

/**
 * The words for a conclusion by itself.
 * @param {Puzzle} puzzle @param {number[]} place @param {number[]} cross
 */
function outcomeText({ pieces, size }, place, cross) {
  /** @param {number[]} spots @param {string} one @param {string} many */
  const said = (spots, one, many) =>
    pieces.map((plural, piece) => {
      const count = spots.filter((spot) => Math.floor(spot / size) === piece).length;
      const noun = plural.slice(0, -1);
      if (!count) return "";
      return count === 1 ? `1 cell ${one} a ${noun}` : `${count} cells ${many} a ${noun}`;
    });
  const parts = [
    ...said(place, "holds", "each hold"),
    ...said(cross, "cannot hold", "cannot hold"),
  ];
  return `It follows that ${parts.filter(Boolean).join(", and ")}.`;
}

/**
 * Returns the simplest stored step whose sentences are all true of a correct position. Failing
 * that, it returns the outline of a step whose conclusion still follows, or else null.
 * @param {Puzzle} puzzle @param {Verdict} verdict @param {Set<number>} marks
 */
export function stepFor(puzzle, verdict, marks) {
  const { solve, size } = puzzle;
  /** @param {number} spot */
  const open = (spot) => verdict.open.has(spot);
  const sound = solve.steps.filter(
    ({ place = [], cross = [], shut = [] }) =>
      (place.some(open) || cross.some(open)) && !shut.some(open),
  );
  /** @param {StoredStep} step */
  const fits = ({ kept = [], some = [] }) =>
    kept.every(open) && some.every((spots) => spots.some(open));
  const whole = sound.find(fits);
  const step = whole ?? sound[0];
  if (!step) return null;
  const [place, cross] = [step.place, step.cross].map((spots = []) => spots.filter(open));
  const aim = [...place, ...cross];
  const text = [outcomeText(puzzle, place, cross)];
  const outcome = { text, placed: place, crossed: cross, concluded: aim };
  const stored = whole
    ? step.pages.filter((page) => !page.skippable || page.ringed.some(open))
    : [...step.outline, { ...step.outline.at(-1), ...outcome }];
  // The marks that plainly follow from the pieces are drawn, since the sentences assume them.
  /** @param {number} spot */
  const evident = (spot) => verdict.lit.has(spot) || verdict.filled.has(spot % size);
  const known = puzzle.playable.filter((spot) => !open(spot) && !marks.has(spot) && !evident(spot));
  const pages = titled(
    stored.map((page) => ({ ...fitted(page, solve, verdict), known, aim })),
    step.title,
    solve.terms,
  );
  if (!whole) pages[0].glossary = `${pages[0].glossary} ${solve.outlineNote}`.trim();
  const groups = ((whole && step.groups) || [])
    .map(([cells, number]) => ({ cells: cells.filter(open), number }))
    .filter(({ cells, number }) => cells.length > number);
  const kind = step.singleRule ? "single rule" : whole ? "whole step" : "outline";
  return { kind, pages, place, cross, groups };
}

/**
 * @param {Play} play
 * @param {Play} seen
 * @param {number[]} wrong
 * @param {(position: Position) => number[]} wrongIn
 * @returns {Hint}
 */
function mistakeHint(play, seen, wrong, wrongIn) {
  const positions = seen.positions().reverse();
  const moves = positions.findIndex((position) => !wrongIn(position).length);
  const title = wrong.length === 1 ? "There is a mistake" : `There are ${wrong.length} mistakes`;
  const advice = `go back ${counted(moves, "move")}, to your last correct position.`;
  return {
    pages: [
      {
        title,
        text: `The puzzle cannot be finished from here. You can ${advice}`,
        next: "Show where",
      },
      { title, text: `What is wrong is shown in red. You can clear it, or ${advice}`, wrong },
    ].slice(play.puzzle.hintsShowMistakes ? 1 : 0),
    offer: "Clear",
    accept: () => play.accept(seen.cleared(wrong), false),
    goBack: () => play.accept(positions[moves], false),
  };
}

/**
 * `seen` is the play as it was before any trial.
 * @param {Play} play @param {Play} seen @returns {Hint}
 */
function hintAbout(play, seen) {
  const { placed, crossed, verdict, puzzle } = seen;
  const solution = new Set(puzzle.solve.solution);
  /** @param {Position} position */
  const wrongIn = ([pieces, marks]) => [
    ...[...pieces].filter((spot) => !solution.has(spot)),
    ...[...marks].filter((spot) => solution.has(spot)),
  ];
  // A wrong move that was taken back by hand may have left its follow-on moves behind.
  const suspects = [seen.ownPosition(), [placed, new Set()], [placed, crossed]];
  const wrong = suspects.map(wrongIn).find((spots) => spots.length);
  if (wrong) return mistakeHint(play, seen, wrong, wrongIn);
  const step = stepFor(puzzle, verdict, crossed);
  const place = step?.place ?? [[...solution].find((spot) => !verdict.held.has(spot))];
  const goal = [new Set([...placed, ...place]), new Set([...crossed, ...(step?.cross ?? [])])];
  const accept = () => play.accept(goal, true);
  if (step) return { ...step, offer: "Apply", accept };
  const pages = [{ title: "No step to show", text: "You are right so far." }];
  return { pages, offer: "Reveal a cell", accept };
}

/**
 * A hint is about the position before any open trial, which it gives as `seenFrom`.
 * @param {Play} play
 */
export function hintFor(play) {
  const seenFrom = play.beforeTrials();
  const hint = hintAbout(play, seenFrom);
  if (seenFrom !== play)
    hint.pages[0].text += `\nYour trial is left out of this. ${hint.offer} also discards it.`;
  return { ...hint, seenFrom };
}
