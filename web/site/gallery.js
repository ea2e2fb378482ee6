// The screens from which a puzzle or a lesson is chosen. Each is {title, content}.

import { capitalised, counted } from "../play/words.js";
import { readBookmark } from "../storage/bookmark.js";
import { finishedLessons } from "../storage/lessons.js";
import { recentLinks } from "../storage/links.js";
import { progressCommands } from "../storage/progress_file.js";
import { iconOf } from "../ui/buttons.js";
import { actionButton, dotted, linkTo, tag } from "../ui/markup.js";
import { completionOf, isDone } from "./catalogue.js";

// A larger set shows its boards first, and each board's puzzles on a screen of their own.
const MOST_ON_ONE_SCREEN = 48;
/** @type {Record<string, string>} */
const COMPLETION_WORDS = { solved: "✓ Solved", helped: "✓ With hints", begun: "Begun" };

/** @param {string} level */
const levelName = (level) => (level ? capitalised(level) : "Not graded");
/** @param {Entry[]} entries */
const solvedShare = (entries) => `${entries.filter(isDone).length} of ${entries.length} solved`;
/** A shelf's address without its rule. @param {Shelf} shelf */
const boardOf = ({ address }) => address.split("/", 2).join("/");
/** @param {string} address @param {string} label @param {boolean} current */
const tab = (address, label, current) =>
  Object.assign(linkTo(address, "chip", label), { ariaCurrent: current ? "page" : null });
/** @param {Node[]} items */
const tiles = (items) => tag("div.tiles", {}, items);
const engineLinks = () => [
  linkTo("new", "chip", "New puzzle"),
  linkTo("open", "chip", "Open"),
  linkTo("edit", "chip", "Design"),
];

/**
 * Returns a heading and tiles for each group that has any of the items.
 * @template Item, Group
 * @param {Item[]} items
 * @param {Group[]} groups
 * @param {(item: Item) => Group} groupOf
 * @param {(group: Group, own: Item[]) => Node} heading
 * @param {(item: Item) => Node} tile
 */
function groupsOf(items, groups, groupOf, heading, tile) {
  return groups.flatMap((group) => {
    const own = items.filter((item) => groupOf(item) === group);
    return own.length ? [heading(group, own), tiles(own.map(tile))] : [];
  });
}

/** @param {string} title @param {string} back @param {...Child} rest */
export function topBar(title, back, ...rest) {
  const way = back && Object.assign(linkTo(back, "chip", "‹ Back"), { id: "way-back" });
  return tag("div.bar", {}, way, tag("h1", { tabIndex: -1 }, title), ...rest);
}

export class Gallery {
  /** @param {import("./catalogue.js").Catalogue} catalogue @param {string} ending */
  constructor(catalogue, ending) {
    this.catalogue = catalogue;
    this.ending = ending;
    this.large = catalogue.puzzles.length > MOST_ON_ONE_SCREEN;
    // A browser's own lazy loading reaches several screens ahead, which is most of the pictures.
    this.watcher = new IntersectionObserver((sightings) => {
      for (const { target, isIntersecting } of sightings)
        if (isIntersecting) target.setAttribute("src", target.getAttribute("data-src"));
    });
  }

  /**
   * The address of the screen that shows a puzzle.
   * @param {Entry} entry
   */
  placeOf(entry) {
    const { shelf } = entry;
    if (this.catalogue.tour.includes(entry)) return "tour";
    return this.large && shelf.puzzles.length ? `board/${shelf.address}` : "puzzles";
  }

  /**
   * `last` is the puzzle that was played last, and `report` shows this screen afresh with news.
   * @param {string} game @param {Entry} last @param {(text: string) => void} report
   */
  home(game, last, report) {
    const { title, games, puzzles, site, tour } = this.catalogue;
    const chosen = Object.hasOwn(games, game) ? game : Object.keys(games)[0];
    const going = last && completionOf(last) === "begun";
    const linked = !last && site?.engine && this.linkFeature();
    const course = site?.lessons.length && this.courseFeature();
    const isNew = !finishedLessons().size && !going && !linked && !puzzles.some(isDone);
    const features = [
      isNew && course,
      going && this.feature("Continue", last.address, last, this.factsOf(last)),
      linked,
      site && this.dailyFeature(),
      tour.length && this.tourFeature(),
      !isNew && course,
    ];
    const content = [
      topBar(title, null, tag("span.quiet", {}, solvedShare(puzzles))),
      tag("div.features.first", {}, features),
      ...(site?.engine ? [tag("nav.tabs", { ariaLabel: "Other puzzles" }, engineLinks())] : []),
      ...(this.large ? this.boards(chosen) : this.everyShelf()),
      tag(
        "div.transfer",
        {},
        tag(
          "p.quiet",
          {},
          "Your progress stays in this browser. A file takes it to another device.",
        ),
        progressCommands(report).map(({ label, run }) => actionButton(label, run)),
        tag("p", { id: "transfer-outcome", role: "status" }),
      ),
    ];
    return { title, content };
  }

  everyShelf() {
    const { games, levels, shelves } = this.catalogue;
    /** @param {Entry} a @param {Entry} b */
    const byLevel = (a, b) => levels.indexOf(a.level) - levels.indexOf(b.level);
    /** @param {Shelf} shelf */
    const section = ({ title, rule, game, puzzles }) => [
      tag("h2", {}, title, tag("span.quiet", {}, dotted(games[game], rule))),
      tiles(puzzles.toSorted(byLevel).map((entry) => this.tile(entry, levelName(entry.level)))),
    ];
    const sections = shelves.map((shelf) => tag("div", {}, section(shelf)));
    return [tag("div.shelves", {}, sections)];
  }

  /** @param {string} game */
  boards(game) {
    const { games, families, shelves } = this.catalogue;
    const tabs = Object.entries(games).map(([name, title]) =>
      tab(`puzzles/${name}`, title, name === game),
    );
    /** @param {Shelf[]} own */
    const tile = (own) => {
      const [{ address, title }, puzzles] = [own[0], own.flatMap((shelf) => shelf.puzzles)];
      const words = tag("span.quiet", {}, `${puzzles.filter(isDone).length} of ${puzzles.length}`);
      const parts = [this.image(puzzles[0]), tag("b", {}, title), words];
      return tag("div.tile.board", {}, linkTo(`board/${address}`, "face", parts));
    };
    const boards = new Set(shelves.filter((shelf) => shelf.game === game).map(boardOf));
    const own = [...boards].map((board) => shelves.filter((shelf) => boardOf(shelf) === board));
    /** @param {string} family */
    const heading = (family) => tag("h2", {}, family);
    return [
      tag("div.tabs", {}, tabs.length > 1 && tabs),
      ...groupsOf(own, families, ([shelf]) => shelf.family, heading, tile),
    ];
  }

  /** @param {string} address */
  shelf(address) {
    const { games, levels, shelves } = this.catalogue;
    // A board's address with no rule opens its first shelf.
    const shelf = shelves.find((other) => `${other.address}/`.startsWith(`${address}/`));
    if (!shelf) return null;
    /** @param {string} level @param {Entry[]} own */
    const heading = (level, own) =>
      tag("h2", {}, levelName(level), tag("span.quiet", {}, solvedShare(own)));
    /** @param {Entry} entry */
    const tile = (entry) => this.tile(entry, "", entry.title ? null : `No. ${entry.number}`);
    const rules = shelves
      .filter((other) => other.rule && boardOf(other) === boardOf(shelf))
      .map((other) => tab(`board/${other.address}`, other.rule, other === shelf));
    const content = [
      topBar(shelf.title, `puzzles/${shelf.game}`, tag("span.quiet", {}, games[shelf.game])),
      rules.length > 1 ? tag("div.tabs", {}, rules) : tag("p.quiet", {}, shelf.rule),
      ...groupsOf(shelf.puzzles, levels, (entry) => entry.level, heading, tile),
    ];
    return { title: dotted(shelf.title, games[shelf.game]), content };
  }

  tour() {
    const { tour } = this.catalogue;
    const content = [
      topBar("The Tour", "puzzles", tag("span.quiet", {}, solvedShare(tour))),
      tiles(tour.map((entry) => this.tile(entry, levelName(entry.level)))),
    ];
    return { title: "The Tour", content };
  }

  course() {
    const { games, site } = this.catalogue;
    const finished = finishedLessons();
    /** @param {CatalogueRecord["site"]["lessons"][number]} lesson */
    const row = (lesson) => {
      const done = finished.has(lesson.id) && tag("span.badge.solved", {}, "✓ Done");
      const name = tag("b", {}, `${site.lessons.indexOf(lesson) + 1}. ${lesson.title}`);
      return linkTo(`lesson/${lesson.id}`, "feature.lesson", name, done);
    };
    const content = Object.entries(games).flatMap(([game, title]) => {
      const own = site.lessons.filter((lesson) => lesson.game === game);
      return own.length ? [tag("h2", {}, title), tag("div.features", {}, own.map(row))] : [];
    });
    return { title: "The course", content: [topBar("The course", "puzzles"), ...content] };
  }

  /**
   * A screen that only says something.
   * @param {string} title @param {string} text @param {Child[]} actions
   */
  notice(title, text, actions = []) {
    const words = tag("p", { role: "alert" }, text);
    return { title, content: [topBar(title, "puzzles"), words, tag("div.tabs", {}, actions)] };
  }

  /** @param {Entry} entry */
  image({ picture }) {
    const image = tag("img", { alt: "" });
    image.dataset.src = picture + this.ending;
    this.watcher.observe(image);
    return image;
  }

  /** @param {{identity: string}} entry */
  badge(entry) {
    const completion = completionOf(entry);
    return (
      completion !== "new" && tag(`span.badge.${completion}`, {}, COMPLETION_WORDS[completion])
    );
  }

  /** @param {Entry} entry @param {string} level @param {string} [shortName] */
  tile(entry, level, shortName) {
    const name = shortName ?? this.catalogue.nameOf(entry);
    const facts = level && tag("span.quiet", {}, level);
    const parts = [this.image(entry), tag("b", {}, name), facts, this.badge(entry)];
    const print = linkTo(`print/${entry.address}`, "print", iconOf("print"));
    Object.assign(print, { ariaLabel: `Print ${name}`, title: "Print" });
    return tag("div.tile", {}, linkTo(entry.address, "face", parts), this.catalogue.site && print);
  }

  /** @param {Entry} entry */
  factsOf({ title, shelf, level }) {
    return [title || shelf.title, dotted(this.catalogue.games[shelf.game], levelName(level))];
  }

  /**
   * One of the large cards at the top of Home. Without an entry to picture, it has a star.
   * @param {string} title @param {string} address @param {Entry} entry @param {string[]} lines
   */
  feature(title, address, entry, [first, second]) {
    const picture = entry ? this.image(entry) : tag("span.emblem", {}, iconOf("star"));
    const words = [tag("b", {}, title), tag("span", {}, first), tag("span.quiet", {}, second)];
    return linkTo(address, "feature", picture, tag("span.words", {}, words));
  }

  /** Offers to go on with the last puzzle, if that came from a link. */
  linkFeature() {
    const last = recentLinks().find(({ identity }) => identity === readBookmark().identity);
    if (!last || completionOf(last) !== "begun") return null;
    return this.feature("Continue", `p=${last.link}`, null, [last.name, last.facts]);
  }

  dailyFeature() {
    const now = new Date();
    const [entry, streak] = [this.catalogue.ofTheDay(now), this.catalogue.streak(now)];
    const [name, facts] = this.factsOf(entry);
    const state = isDone(entry) ? "✓ Solved" : facts;
    const run = streak && `${counted(streak, "day")} in a row`;
    return this.feature("Today's puzzle", entry.address, entry, [name, dotted(state, run)]);
  }

  tourFeature() {
    const { tour } = this.catalogue;
    const entry = tour.find((stop) => !isDone(stop)) ?? tour[0];
    return this.feature("The Tour", "tour", entry, ["Every kind of board", solvedShare(tour)]);
  }

  /** A newcomer goes straight to the first lesson. */
  courseFeature() {
    const { lessons } = this.catalogue.site;
    const finished = finishedLessons();
    const next = lessons.find((lesson) => !finished.has(lesson.id));
    const done = lessons.filter((lesson) => finished.has(lesson.id)).length;
    const share = `${done} of ${counted(lessons.length, "lesson")}`;
    return done
      ? this.feature("The course", "course", null, [next?.title ?? "All done", share])
      : this.feature("Learn to play", `lesson/${next.id}`, null, ["Start here", share]);
  }
}
