// Picks a hint from the stored steps: pages to read, then something to do.
// hints/premises.py explains why it is enough to know which spots are open.
import { judge } from "./rules.js";
import { counted } from "./words.js";

/** @typedef {Pick<Play, "placed" | "crossed" | "verdict">} Board */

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
 * Leaves out the small pictures that try a spot which is no longer open.
 * @param {StoredPage} page @param {(spot: number) => boolean} open
 * @returns {WayPictures | undefined}
 */
function waysLeft({ ways, tries }, open) {
  if (!tries) return ways;
  const [width, height, tiles, pictures] = ways;
  return [width, height, tiles, pictures.filter((_, index) => open(tries[index]))];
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
    ways: waysLeft(page, open),
    fullLines: page.fullLines,
    fullRegions: page.fullRegions,
  };
}

/**
 * Whether the sentences of a step are true, given that its conclusion follows.
 * @param {StoredStep} step @param {(spot: number) => boolean} open
 */
const fits = ({ kept = [], some = [] }, open) =>
  kept.every(open) && some.every((spots) => spots.some(open));

/**
 * Returns the position without the moves that have overtaken a step. The step fits when only the
 * spots that it relies on are shut, so each other move is put back if the step then still fits.
 * @param {Puzzle} puzzle @param {StoredStep} step @param {Board} board
 * @returns {Board}
 */
function beforeOvertaking(puzzle, step, board) {
  const shut = new Set(step.shut);
  const placed = new Set([...board.placed].filter((spot) => shut.has(spot)));
  const empty = new Set([...shut].filter((spot) => !placed.has(spot)));
  let { open } = judge(puzzle, placed, empty);
  for (const piece of board.placed) {
    const left = judge(puzzle, new Set([...placed, piece]), empty).open;
    if (!fits(step, (spot) => left.has(spot))) continue;
    placed.add(piece);
    open = left;
  }
  const crossed = new Set();
  for (const mark of board.crossed)
    if (fits(step, (spot) => open.has(spot) && spot !== mark)) {
      crossed.add(mark);
      open.delete(mark);
    }
  return { placed, crossed, verdict: judge(puzzle, placed, new Set([...empty, ...crossed])) };
}

/**
 * Says which moves are missing from the board that is shown.
 * @param {Puzzle} puzzle @param {Board} board @param {Board} shown
 */
function hiddenText({ pieces, size }, board, shown) {
  const lifted = [...board.placed].filter((spot) => !shown.placed.has(spot));
  const counts = pieces.map(
    (_, piece) => lifted.filter((spot) => Math.floor(spot / size) === piece).length,
  );
  counts.push(board.crossed.size - shown.crossed.size);
  const parts = [...pieces, "marks"].flatMap((plural, kind) =>
    counts[kind] ? [`${counts[kind]} of your ${plural}`] : [],
  );
  const last = parts.pop();
  const moves = parts.length ? `${parts.join(", ")} and ${last}` : last;
  const why = "You are right so far. This step comes before some of your moves";
  return `${why}, so it hides ${moves} for now.`;
}

/**
 * Returns the simplest stored step whose sentences are all true of a correct position. Failing
 * that, it takes a step that the player has partly overtaken, and tells it on a board without
 * the moves that did so. Either way, `shown` is the board that the sentences are about.
 * @param {Puzzle} puzzle @param {Board} board
 */
export function stepFor(puzzle, board) {
  const { solve, size } = puzzle;
  /** @param {number} spot */
  const undecided = (spot) => board.verdict.open.has(spot);
  const sound = solve.steps.filter(
    ({ place = [], cross = [], shut = [] }) =>
      (place.some(undecided) || cross.some(undecided)) && !shut.some(undecided),
  );
  const whole = sound.find((step) => fits(step, undecided));
  const step = whole ?? sound[0];
  if (!step) return null;
  const shown = whole ? board : beforeOvertaking(puzzle, step, board);
  const { placed, crossed, verdict } = shown;
  /** @param {number} spot */
  const open = (spot) => verdict.open.has(spot);
  const [place, cross] = [step.place ?? [], step.cross ?? []];
  const aim = [...place, ...cross].filter(open);
  // The marks that plainly follow from the pieces are drawn, since the sentences assume them.
  /** @param {number} spot */
  const evident = (spot) => verdict.lit.has(spot) || verdict.filled.has(spot % size);
  const known = puzzle.playable.filter(
    (spot) => !open(spot) && !crossed.has(spot) && !evident(spot),
  );
  const pages = titled(
    step.pages
      .filter((page) => !page.skippable || page.ringed.some(open))
      .map((page) => ({ ...fitted(page, solve, verdict), known, aim })),
    step.title,
    solve.terms,
  );
  if (!whole) pages[0].text = `${hiddenText(puzzle, board, shown)}\n${pages[0].text}`;
  const groups = (step.groups ?? [])
    // A group that is kept as a note has to be right for the player's own board.
    .map(([cells, number]) => ({
      cells: cells.filter(undecided),
      number: number - cells.filter((cell) => open(cell) && board.placed.has(cell)).length,
    }))
    .filter(({ cells, number }) => number > 0 && cells.length > number);
  return {
    pages,
    place: place.filter(undecided),
    cross: cross.filter(undecided),
    groups,
    shown: { placed, crossed, verdict },
    loose: !whole,
  };
}

/**
 * @param {Play} play
 * @param {Play} seen
 * @param {number[]} wrong
 * @param {(position: Position) => number[]} wrongIn
 * @param {boolean} checking
 * @returns {Hint}
 */
function mistakeHint(play, seen, wrong, wrongIn, checking) {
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
    ].slice(checking || play.puzzle.hintsShowMistakes ? 1 : 0),
    offer: "Clear",
    accept: () => play.accept(seen.cleared(wrong), false),
    goBack: () => play.accept(positions[moves], false),
  };
}

/**
 * `seen` is the play as it was before any trial.
 * @param {Play} play @param {Play} seen @param {boolean} checking @returns {Hint}
 */
function hintAbout(play, seen, checking) {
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
  if (wrong) return mistakeHint(play, seen, wrong, wrongIn, checking);
  const correct = "Everything that you have placed and marked is correct.";
  if (checking) return { pages: [{ title: "Right so far", text: correct }] };
  const step = stepFor(puzzle, seen);
  const place = step?.place ?? [[...solution].find((spot) => !verdict.held.has(spot))];
  const goal = [new Set([...placed, ...place]), new Set([...crossed, ...(step?.cross ?? [])])];
  const accept = () => play.accept(goal, true);
  if (step) {
    const seenFrom = Object.assign(Object.create(seen), step.shown);
    const { pages, groups, loose } = step;
    return { pages, groups, loose, seenFrom, offer: "Apply", accept };
  }
  const pages = [{ title: "No step to show", text: "You are right so far." }];
  return { pages, offer: "Reveal a cell", accept, loose: true };
}

/**
 * A play to look at, with these pieces and nothing else.
 * @param {Play} play @param {number[]} solution @returns {Play}
 */
export function playSolvedBy(play, solution) {
  const [placed, crossed] = [new Set(solution), new Set()];
  const verdict = judge(play.puzzle, placed, crossed);
  return Object.assign(Object.create(play), { placed, crossed, verdict, trials: [] });
}

/**
 * A hint is about the position before any open trial. `seenFrom` is the play to draw with it.
 * @param {QuestionKind} kind @param {Play} play @returns {Hint}
 */
export function storedAnswer(kind, play) {
  if (kind === "solution") {
    const text = "Your own position is kept, and returns when you close this.";
    const otherPlay = playSolvedBy(play, play.puzzle.solve.solution);
    return { pages: [{ title: "Solution", text }], otherPlay };
  }
  const seenFrom = play.beforeTrials();
  const hint = hintAbout(play, seenFrom, kind === "check");
  const ending = hint.offer ? ` ${hint.offer} also discards it.` : "";
  if (seenFrom !== play) hint.pages[0].text += `\nYour trial is left out of this.${ending}`;
  return { seenFrom, ...hint };
}
