// What a screen reader says: the cursor's cell, each move, and the card.
import { automaticMarks, describedUnits, unitsAt } from "../play/counting.js";
import { spotsOf } from "../play/rules.js";
import { capitalised, counted } from "../play/words.js";

const MOST_CELLS_NAMED = 8;

/**
 * Two lines may cross more than once, so a cell has a number as well.
 * @param {Play} play @param {number} cell
 */
function nameOf(play, cell) {
  const lines = unitsAt(play, cell).flatMap(({ name }) => (/\d/.test(name) ? [name] : []));
  return `cell ${cell + 1}${lines.length ? ` (${lines.join(", ")})` : ""}`;
}

/** @param {Play} play @param {number} spot */
const nounOf = ({ puzzle }, spot) => puzzle.pieces[Math.floor(spot / puzzle.size)].slice(0, -1);

/** @param {Play} play @param {number} cell */
function clueOn(play, cell) {
  const { numbers } = play.verdict;
  const number = numbers.find(({ owner }) => owner === cell);
  if (number) return `wall, with ${number.count} of ${counted(number.most, nounOf(play, 0))}`;
  const { rules, writing } = play.puzzle;
  const sights = rules.sights
    .filter(([clue]) => clue === cell)
    .map(([, cells, wanted, line]) => {
      const way = cells.length ? ` towards cell ${cells[0] + 1}` : "";
      return `${wanted ? "lit" : "dark"} along ${writing.lineNames[line]}${way}`;
    });
  return sights.length ? `moon, ${sights.join(", ")}` : "blocked";
}

/** @param {Player} player @param {number} cell */
function contentOf({ shown: play, options }, cell) {
  const { puzzle, verdict, playable, crossed } = play;
  const spots = spotsOf(puzzle, cell);
  const piece = spots.find((spot) => verdict.held.has(spot));
  if (piece !== undefined) return (playable.has(piece) ? "" : "given ") + nounOf(play, piece);
  if (!playable.has(cell)) return clueOn(play, cell);
  const marks = spots.filter((spot) => crossed.has(spot));
  const light = !puzzle.rules.to_light.length ? "" : verdict.lit.has(cell) ? ", lit" : ", dark";
  if (marks.length === spots.length) return `marked${light}`;
  if (marks.length) return `no ${nounOf(play, marks[0])}`;
  return (options.automatic && automaticMarks(play).has(cell) ? "ruled out" : "empty") + light;
}

/** @param {Play} play @param {number} cell */
const regionOf = ({ verdict }, cell) =>
  `Region ${verdict.regions.findIndex(({ spots }) => spots.includes(cell)) + 1}`;

/**
 * Such as "Star, cell 7. Row 2: 1 of 1, 0 open. Column 2: 1 of 1, 0 open. Region 3: 1 of 1, 0 open."
 * @param {Player} player @param {number} cell
 */
function cellWords(player, cell) {
  const play = player.shown;
  const units = describedUnits(play, cell).map(({ text, isRegion }) =>
    isRegion ? text.replace("Region", regionOf(play, cell)) : text,
  );
  return [`${capitalised(contentOf(player, cell))}, cell ${cell + 1}`, ...units].join(". ");
}

/**
 * A card points at cells with colours, so this adds their names.
 * @param {Play} play @param {Page} page
 */
function pageWords(
  play,
  { title, text, areas = [], ringed = [], placed = [], crossed = [], wrong = [] },
) {
  /** @param {number[]} spots */
  const named = (spots) => {
    const cells = [...new Set(spots.map((spot) => spot % play.puzzle.size))];
    const names = cells.slice(0, MOST_CELLS_NAMED).map((cell) => nameOf(play, cell));
    const rest = cells.length - names.length;
    return names.join(", ") + (rest ? ` and ${rest} more` : "");
  };
  /** @param {Area} area */
  const areaName = ({ cells }) => {
    const unit = unitsAt(play, cells[0]).find(
      (own) => own.cells.length === cells.length && cells.every((c) => own.cells.includes(c)),
    );
    if (unit?.isRegion) return regionOf(play, cells[0]);
    return /\d/.test(unit?.name) ? unit.name : named(cells);
  };
  const lists = {
    Shown: areas.map((area) => (area.label ? `${area.label} is ` : "") + areaName(area)).join("; "),
    Ringed: named(ringed),
    Placed: placed.map((spot) => `${nounOf(play, spot)} on ${named([spot])}`).join(", "),
    "Ruled out": named(crossed),
    Wrong: named(wrong),
  };
  const pointed = Object.entries(lists).flatMap(([what, list]) =>
    list ? [`${what}: ${list}`] : [],
  );
  return [title, text, ...pointed];
}

export class Speech {
  /** @param {HTMLElement} region */
  constructor(region) {
    this.region = region;
    /** @type {Record<string, string>} What was last said of each subject. */
    this.said = {};
  }

  /**
   * Says whatever has changed. A pointer that only passes over cells is not followed.
   * @param {Player} player
   */
  follow(player) {
    const { play, cursor, page, steering, touching, tools } = player;
    const moves = `${play.puzzle.identity} ${play.historyIndex}`;
    const moved = moves !== this.moves;
    if (touching && !steering && !moved && page === this.page) return;
    const broken = Object.values(player.shown.verdict.faults).some((faults) => faults.length);
    const now = {
      cell: cursor === null ? "" : cellWords(player, cursor),
      tool: tools.kind === "piece" ? "" : `${capitalised(tools.kind)} tool`,
      status: player.status + (broken && player.options.conflicts ? ". A rule is broken" : ""),
      card: page ? sentences(pageWords(player.shown, page)) : "",
    };
    const news = Object.entries(now).flatMap(([subject, words]) =>
      words !== this.said[subject] || (moved && subject === "status") ? [words] : [],
    );
    if (news.some(Boolean)) this.region.textContent = sentences(news);
    this.said = now;
    this.moves = moves;
    this.page = page;
  }
}

/** @param {string[]} parts */
const sentences = (parts) =>
  parts
    .filter(Boolean)
    .map((part) => (/[.!?]$/.test(part) ? part : `${part}.`))
    .join(" ");
