// Joins a Play to the view, the tools and the card.

import { focusOf } from "../picture/highlights.js";
import { Picture } from "../picture/picture.js";
import { Play } from "../play/game.js";
import { hintFor } from "../play/hints.js";
import { noteOf } from "../play/notes.js";
import { Tools } from "../play/tools.js";
import { Options } from "../storage/options.js";
import { SAVE_PROGRESS } from "../storage/progress_file.js";
import { View } from "../view/view.js";
import { element } from "./buttons.js";
import { clockText, rulesPages, showCard, successPage } from "./cards.js";
import { keyItems } from "./legend.js";
import { showTools } from "./toolbar.js";

export class Player {
  constructor(canvas) {
    Object.assign(this, { view: new View(canvas), options: new Options() });
    // The page may replace these two. Each returns buttons, as `showButtons` takes them.
    this.successActions = () => [];
    this.menuEntries = () => [];
  }

  /**
   * A `guide` judges the moves of a play that is not stored. Only its `judge` is required:
   * - `begin(play)` sets the position up, with `play.settle`;
   * - `judge(play, [placed, crossed])` returns the position to go to in place of the one asked for;
   * - `moved(play)` is called after each move that was judged;
   * - `lesson(play)` returns what the card shows, as `teach` takes it, whenever no other is open;
   * - `hint(play)` takes the place of a hint, unless it returns false.
   */
  open(puzzle, guide = null) {
    const play = new Play(puzzle, guide);
    Object.assign(this, { puzzle, play, tools: new Tools(play), errors: false, cursor: null });
    guide?.begin?.(play);
    this.view.open(puzzle);
    const { game } = puzzle.writing;
    element("name").textContent = puzzle.name;
    element("game").textContent = game;
    element("author").textContent = puzzle.author && `by ${puzzle.author}`;
    element("note").textContent = puzzle.note;
    element("note").hidden = !puzzle.note;
    element("flat").hidden = puzzle.placements.length < 2;
    element("hint").hidden = !puzzle.solve && !guide?.hint;
    this.moved();
    if (guide || this.lesson || this.options.greeted.includes(game)) return;
    this.options.set("greeted", [...this.options.greeted, game]);
    this.help();
  }

  /** A stray tap must not change a position that is solved or out of sight. */
  get playable() {
    return !this.play.verdict.solved && !this.lesson?.rival;
  }

  /** Makes a move or changes a tool's choices, and shows the result. */
  act(action) {
    action();
    this.moved();
  }

  take(kind, piece) {
    if (this.play.guide && !["piece", "mark", "look"].includes(kind)) return;
    this.tools.take(kind, piece);
    // The card lies over the choices for notes, and the error view does not show notes.
    if (!this.tools.writing) return this.refresh();
    this.errors = false;
    this.moved();
  }

  beginTrial() {
    if (this.play.verdict.solved) return;
    this.tools.take("piece");
    this.act(() => this.play.beginTrial());
  }

  click(point, kind, byFinger = false) {
    this.steering = false;
    this.clickOn(this.view.pick(...point), kind, byFinger);
  }

  clickOn(hit, kind, byFinger) {
    this.cursor = hit?.cell ?? null;
    if (!hit || !this.playable || this.tools.kind === "look") return this.refresh();
    this.act(() => this.tools.click(hit, kind, byFinger));
  }

  /** Whether a plain drag from this point paints, and so does not move the board. */
  paintsFrom(point) {
    return this.tools.paints && Boolean(this.view.pick(...point));
  }

  /** Gives the function that carries the stroke on through some points. */
  stroke(start) {
    const { play, view, tools } = this;
    let extend = null;
    const begin = (hit) => {
      if (hit && this.playable) extend ??= tools.stroke(hit);
    };
    begin(view.pick(...start));
    return (points) => {
      if (play !== this.play) return;
      const cells = points.slice(1).flatMap((point, i) => view.cellsAlong(points[i], point));
      begin(cells.length && { cell: cells[0] });
      if (!extend || !cells.length) return;
      if (!play.verdict.solved) extend(cells);
      this.cursor = null;
      this.moved();
    };
  }

  /** Moves the cursor in a direction of the screen. The first step only makes it appear. */
  step(direction) {
    const { view, cursor } = this;
    this.cursor = cursor === null ? view.middleCell() : view.beside(cursor, direction);
    this.steering = true;
    view.follow(this.cursor, cursor ?? this.cursor);
    this.refresh();
  }

  clickAtCursor(kind) {
    if (this.cursor === null) this.step();
    else this.clickOn({ cell: this.cursor }, kind, false);
  }

  /** Shows what another tab has played. */
  catchUp() {
    if (this.play?.catchUp()) this.moved();
  }

  hover(point) {
    const cell = (point && this.view.pick(...point)?.cell) ?? null;
    this.steering = false;
    if (cell === this.cursor) return;
    this.cursor = cell;
    this.refresh();
  }

  moved() {
    const { play } = this;
    const actions = () => [...this.successActions(), ...(play.unsaved ? [SAVE_PROGRESS] : [])];
    const success = play.verdict.solved && { pages: [successPage(play)], actions: actions() };
    this.teach(this.lastingLesson() ?? (success || this.storageWarning()));
  }

  closeCard() {
    this.warned ||= this.lesson?.warning;
    this.teach(this.lastingLesson() ?? this.storageWarning());
  }

  /** What the card goes back to, until the player has done what it asks. */
  lastingLesson() {
    const { play } = this;
    return play.rivals.length ? this.choice(false) : play.guide?.lesson?.(play);
  }

  /** Shows one of two positions of the puzzle, and offers to go on with it. */
  choice(showsRival) {
    const { play } = this;
    const text = showsRival
      ? "This is the other one, from a file or another tab."
      : "The board shows the one that was here.";
    return {
      pages: [{ title: "Two different positions", text }],
      actions: [{ label: "Show the other", run: () => this.teach(this.choice(!showsRival)) }],
      offer: "Keep this one",
      accept: () => play.choose(showsRival),
      rival: showsRival ? play.rival : null,
      lasting: true,
    };
  }

  /** It returns after each move, until the player has closed it once. */
  storageWarning() {
    if (!this.play.unsaved || this.warned) return null;
    const text = `${this.play.progress.trouble} Save a file before you close the page.`;
    const pages = [{ title: "Progress is not being kept", text }];
    return { pages, offer: SAVE_PROGRESS.label, accept: SAVE_PROGRESS.run, warning: true };
  }

  showErrors(errors) {
    this.errors = errors;
    // The card would hide the list of errors.
    if (errors && !this.play.verdict.solved) this.closeCard();
    else this.refresh();
  }

  changeViews(how) {
    this.view[how]();
    this.refresh();
  }

  help() {
    this.teach({ pages: rulesPages(this.puzzle) });
  }

  hint() {
    const { play, lesson } = this;
    if (lesson?.seenFrom) return this.advance();
    if (play.guide?.hint && play.guide.hint(play) !== false) return this.moved();
    if (!this.puzzle.solve || play.verdict.solved) return;
    play.countHint();
    this.errors = false;
    this.teach(hintFor(play));
  }

  /** Keeps the groups of cells that the open hint has counted, as notes. */
  noteGroups() {
    const { play, lesson } = this;
    const groups = (lesson?.groups ?? []).map(({ cells, number }) =>
      noteOf("group", cells, number),
    );
    if (!groups.length) return;
    play.write(new Set([...play.notes, ...groups]));
    this.teach({ ...lesson, groups: [] }, this.pageIndex);
  }

  advance() {
    if (this.pageIndex + 1 < this.lesson.pages.length) return this.turnPage(1);
    this.act(() => this.lesson.accept());
  }

  turnPage(step) {
    const index = this.pageIndex + step;
    if (this.lesson?.pages[index]) this.teach(this.lesson, index);
  }

  /**
   * A lesson has `pages`, and may have an `offer` to `accept` on the last, and more `actions`. If it
   * is `lasting`, its card has no button to close it.
   */
  teach(lesson, pageIndex = 0) {
    const page = lesson?.pages[pageIndex];
    const last = !lesson?.pages[pageIndex + 1];
    Object.assign(this, { lesson, pageIndex, page });
    const noting = { id: "note-groups", label: "Note the groups", run: () => this.noteGroups() };
    const actions = last && lesson?.groups?.length && !this.play.guide ? [noting] : lesson?.actions;
    showCard(page, last ? lesson?.offer : (page.next ?? "Next"), actions);
    element("back").hidden = !pageIndex;
    element("card-key").replaceChildren(...keyItems(page?.key ?? [], this.puzzle.art));
    element("close").hidden = Boolean(lesson?.lasting);
    if (!page) this.view.release();
    if (page?.wrong) this.view.reveal(page.wrong[0] % this.puzzle.size);
    else if (page?.areas && !page.still) this.view.feature(focusOf(page, this.puzzle.size));
    this.refresh();
  }

  tick(seconds) {
    if (!this.play?.running) return;
    this.play.seconds += seconds;
    element("clock").textContent = clockText(this.play.seconds);
  }

  refresh() {
    const { play, view, errors, cursor, page, options, tools } = this;
    const aids = { ...options, chosen: tools.notes.chosen };
    // A hint draws the marks that it assumes, and says for itself what is wrong.
    if (this.lesson?.seenFrom) aids.automatic = aids.conflicts = false;
    const shown = this.lesson?.seenFrom ?? this.lesson?.rival ?? play;
    view.show(new Picture(shown, view.placement, { errors, cursor, page, aids }));
    showTools(this);
    element("clock").textContent = clockText(play.seconds);
    element("undo").disabled = play.made <= play.settled;
    element("redo").disabled = play.made === play.history.length;
    element("hint").disabled = play.verdict.solved;
    element("errors").setAttribute("aria-pressed", errors);
    element("flat").setAttribute("aria-pressed", view.views.startsWith("net"));
  }
}
