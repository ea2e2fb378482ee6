// The screens from which a puzzle or a lesson is chosen. Each is {title, content}.

import { capitalised, counted } from "../play/words.js";
import { finishedLessons } from "../storage/lessons.js";
import { progressCommands } from "../storage/progress_file.js";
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
/** @param {Node[]} items */
const tiles = (items) => tag("div.tiles", {}, items);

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
  }

  /**
   * The address of the screen that shows a puzzle.
   * @param {Entry} entry
   */
  placeOf({ shelf }) {
    return this.large && shelf.puzzles.length ? `board/${shelf.address}` : "puzzles";
  }

  /**
   * `last` is the puzzle that was played last, and `report` shows this screen afresh with news.
   * @param {string} game @param {Entry} last @param {(text: string) => void} report
   */
  home(game, last, report) {
    const { title, games, puzzles, site } = this.catalogue;
    const chosen = Object.hasOwn(games, game) ? game : Object.keys(games)[0];
    const features = [
      last && !isDone(last) && this.feature("Continue", last),
      site && this.feature("Puzzle of the day", this.catalogue.ofTheDay(new Date())),
      site?.lessons.length && this.courseFeature(),
    ];
    const content = [
      topBar(title, null, tag("span.quiet", {}, solvedShare(puzzles))),
      tag("div.features", {}, features),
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
      tiles(puzzles.toSorted(byLevel).map((entry) => this.tile(entry))),
    ];
    const sections = shelves.map((shelf) => tag("div", {}, section(shelf)));
    return [tag("div.shelves", {}, sections)];
  }

  /** @param {string} game */
  boards(game) {
    const { games, families, shelves } = this.catalogue;
    const tabs = Object.entries(games).map(([name, title]) =>
      Object.assign(linkTo(`puzzles/${name}`, "chip", title), {
        ariaCurrent: name === game ? "page" : null,
      }),
    );
    /** @param {Shelf} shelf */
    const tile = ({ address, title, rule, puzzles }) => {
      const begun = puzzles.filter((entry) => completionOf(entry) === "begun").length;
      const words = dotted(solvedShare(puzzles), begun && `${begun} begun`);
      const meter = { value: puzzles.filter(isDone).length, max: puzzles.length, ariaHidden: true };
      const parts = [
        tag("b", {}, title),
        rule && tag("span.quiet", {}, rule),
        tag("span.quiet", {}, words),
        tag("progress", meter),
      ];
      return tag("div.tile", {}, linkTo(`board/${address}`, "face", this.image(puzzles[0]), parts));
    };
    const own = shelves.filter((shelf) => shelf.game === game);
    /** @param {string} family */
    const heading = (family) => tag("h2", {}, family);
    return [
      tag("div.tabs", {}, tabs.length > 1 && tabs),
      ...groupsOf(own, families, (shelf) => shelf.family, heading, tile),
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
    const tile = (entry) => this.tile(entry, entry.title ? null : `No. ${entry.number}`);
    const content = [
      topBar(shelf.title, `puzzles/${shelf.game}`, tag("span.quiet", {}, games[shelf.game])),
      ...(shelf.rule ? [tag("p.quiet", {}, shelf.rule)] : []),
      ...groupsOf(shelf.puzzles, levels, (entry) => entry.level, heading, tile),
    ];
    return { title: dotted(shelf.title, games[shelf.game]), content };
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
   * @param {string} title @param {string} text
   */
  notice(title, text) {
    return { title, content: [topBar(title, "puzzles"), tag("p", { role: "alert" }, text)] };
  }

  /** @param {Entry} entry */
  image({ picture }) {
    // An image that is given its address first is loaded at once.
    return tag("img", { loading: "lazy", alt: "", src: picture + this.ending });
  }

  /** @param {Entry} entry */
  badge(entry) {
    const completion = completionOf(entry);
    return (
      completion !== "new" && tag(`span.badge.${completion}`, {}, COMPLETION_WORDS[completion])
    );
  }

  /** @param {Entry} entry @param {string} [shortName] */
  tile(entry, shortName) {
    const name = shortName ?? this.catalogue.nameOf(entry);
    const facts = tag("span.quiet", {}, dotted(levelName(entry.level), entry.stars));
    const parts = [this.image(entry), tag("b", {}, name), facts, this.badge(entry)];
    /** @param {string} address @param {string} label */
    const action = (address, label) =>
      Object.assign(linkTo(address, "action", label), { ariaLabel: `${label} ${name}` });
    const actions = [action(entry.address, "Play"), action(`print/${entry.address}`, "Print")];
    return tag(
      "div.tile",
      {},
      linkTo(entry.address, "face", parts),
      this.catalogue.site && tag("div.actions", {}, actions),
    );
  }

  /** @param {string} title @param {Entry} entry */
  feature(title, entry) {
    const { shelf, level, stars } = entry;
    const lines = [
      tag("b", {}, title),
      tag("span", {}, dotted(entry.title || shelf.title, this.catalogue.games[shelf.game])),
      tag("span.quiet", {}, dotted(levelName(level), stars)),
    ];
    const words = tag("span.words", {}, lines);
    return linkTo(entry.address, "feature", this.image(entry), words, this.badge(entry));
  }

  courseFeature() {
    const { lessons } = this.catalogue.site;
    const finished = finishedLessons();
    const done = lessons.filter((lesson) => finished.has(lesson.id)).length;
    const lines = [
      tag("b", {}, "The course"),
      tag("span", {}, "New here? Learn by playing."),
      tag("span.quiet", {}, `${done} of ${counted(lessons.length, "lesson")} done`),
    ];
    const emblem = tag("span.emblem", { ariaHidden: true }, "★");
    return linkTo("course", "feature", emblem, tag("span.words", {}, lines));
  }
}
