// Decides what each event does in play, as session/play/controller.py. It needs no browser.
import { describedUnits, pinnedTotals } from "./counting.js";
import { Play } from "./game.js";
import { storedAnswer } from "./hints.js";
import { noteOf, pinOf } from "./notes.js";
import { faultText, statusText } from "./rules.js";
import { Hand } from "./strips.js";
import { Tools } from "./tools.js";
import { successPage } from "./words.js";

export class PlayController {
  /** @param {CommandTable} table @param {PlayOptions} options */
  constructor(table, options) {
    this.table = table;
    this.options = options;
    /** What each command does, by its id. A front end adds those of its own. */
    this.commands = this.playCommands();
    /** @type {() => Button[]} */
    this.successActions = () => [];
    /** @type {Tutor | null} It answers questions about this puzzle, if the site has an engine. */
    this.tutor = null;
    /** @type {AbortController | null} Drops the answer that is on its way from the tutor. */
    this.asking = null;
  }

  /** @returns {Record<string, () => void>} */
  playCommands() {
    /** @param {() => void} action */
    const move = (action) => () => this.act(action);
    /**
     * A tool's key, pressed again, puts the tool down.
     * @param {ToolKind} kind
     */
    const tool = (kind) => () => this.take(this.tools.kind === kind ? "piece" : kind);
    return {
      undo: move(() => this.play.undo()),
      redo: move(() => this.play.redo()),
      restart: move(() => this.play.restart()),
      begin_trial: move(() => {
        this.tools.take("piece");
        this.play.beginTrial();
      }),
      keep_trial: move(() => this.play.keepTrial()),
      discard_trial: move(() => this.play.discardTrial()),
      refute_trial: move(() => this.play.discardTrial(true)),
      "tool:pieces": () => this.take("piece"),
      "tool:colour": tool("colour"),
      "tool:dot": tool("dot"),
      "tool:group": tool("group"),
      "tool:pin": tool("pin"),
      unpin: move(() => this.tools.unpinAll()),
      hint: () => this.hint(),
      check: () => this.check(),
      solution: () => this.offerSolution(),
      hint_groups: () => this.noteGroups(),
      previous_page: () => this.turnPage(-1),
      next_page: () => this.turnPage(1),
      errors: () => this.showErrors(true),
      board: () => this.showErrors(false),
      onward: () => this.advance(),
      close_hint: () => this.closeCard(),
      escape: () => this.escape(),
    };
  }

  /** @param {Puzzle} puzzle @param {Guide | null} guide @param {Progress | null} progress */
  start(puzzle, guide = null, progress = null) {
    this.puzzle = puzzle;
    this.play = new Play(puzzle, { options: this.options, guide, progress });
    this.tools = new Tools(this.play);
    this.hand = new Hand(puzzle);
    this.errors = false;
    /** @type {number | null} */
    this.cursor = null;
    /** @type {((cells: number[]) => void) | null} */
    this.extendStroke = null;
    guide?.begin?.(this.play);
    this.moved();
  }

  /** @param {PlayEvent} event */
  handle(event) {
    if (event.type === "Held" || event.type === "Clicked" || event.type === "StrokeBegan")
      this.hand.take(event.cell, event.on_strip);
    switch (event.type) {
      case "Held":
        return this.refresh();
      case "Commanded":
        return this.give(event.command);
      case "Pointed":
        this.cursor = event.cell;
        if (event.by_keys && event.cell !== null) this.hand.take(event.cell);
        return this.refresh();
      case "Clicked":
        if (!this.playable || this.tools.kind === "look") return this.refresh();
        return this.act(() => this.tools.click(event));
      case "StrokeBegan":
        this.extendStroke = null;
        if (!this.playable) return;
        return this.act(() => {
          this.extendStroke = this.tools.stroke(event.cell, event.button ?? -1);
        });
      case "StrokeCrossed":
        if (this.playable) this.act(() => this.extendStroke?.(event.cells));
        return;
      case "BoundChosen":
        this.tools.notes.bound = event.bound;
        return this.refresh();
      case "PinChosen":
        return this.act(() => this.tools.notes.flip(pinOf(event.pin.cells, event.pin.is_region)));
      case "DigitTyped":
        return this.act(() =>
          this.tools.typeDigit(event.digit, this.playable ? this.cursor : null),
        );
    }
  }

  /** Which of the conditions that the table of commands names now hold. */
  get conditions() {
    const { play, playable, page, explanation } = this;
    const trying = playable && play.trials.length > 0;
    return {
      can_undo: play.historyIndex > play.settled,
      can_redo: play.historyIndex < play.history.length,
      playable,
      pinned: playable && Boolean(pinnedTotals(play)),
      in_trial: trying,
      trial_has_piece: trying && play.supposed.length > 0,
      explaining: Boolean(page && !page.success && !explanation.lasting && !explanation.warning),
      hint_has_groups: Boolean(explanation?.groups?.length) && !play.guide,
    };
  }

  /** @param {string} command */
  can(command) {
    const when = /** @type {keyof PlayController["conditions"]} */ (this.table[command]?.when);
    return command in this.commands && (!when || this.conditions[when]);
  }

  /** @param {string} command */
  give(command) {
    if (this.can(command)) this.commands[command]();
  }

  /** A stray tap must not change a position that is solved or out of sight. */
  get playable() {
    return !this.play.verdict.solved && !this.explanation?.otherPlay;
  }

  /** The play that is on the board. A hint may hide some moves. */
  get shown() {
    return this.explanation?.seenFrom ?? this.explanation?.otherPlay ?? this.play;
  }

  get status() {
    const { play, puzzle, shown } = this;
    if (play.verdict.solved) return "Solved";
    if (this.errors) return faultText(puzzle, play.verdict);
    const [totals, { length }] = [pinnedTotals(shown), play.trials];
    const trial = length ? `Trial${length > 1 ? ` ${length}` : ""} · ` : "";
    return trial + (totals ? `Pinned: ${totals}` : statusText(puzzle, shown.verdict));
  }

  /** The strips under the board, or null if its lines are straight and wholly in sight. */
  get unrolled() {
    return this.hand.unrolled(this.shown.verdict, this.page);
  }

  /** The lines and the region at the cursor. */
  get legend() {
    return this.play.verdict.solved ? [] : describedUnits(this.shown, this.cursor);
  }

  /**
   * Makes a move or changes a tool's choices, and shows the result.
   * @param {() => unknown} action
   */
  act(action) {
    action();
    this.moved();
  }

  /** @param {ToolKind} kind */
  take(kind, piece = 0) {
    if (this.play.guide && !["piece", "mark", "look"].includes(kind)) return;
    this.tools.take(kind, piece);
    // The card lies over the choices for notes, and the error view does not show notes.
    if (!this.tools.writing) return this.refresh();
    this.errors = false;
    this.moved();
  }

  /**
   * Closes the card, or else forgets the cells of an unfinished group, or else puts the tool down.
   */
  escape() {
    if (!this.conditions.explaining)
      this.tools.take(this.tools.notes.chosen.size ? "group" : "piece");
    this.closeCard();
  }

  /** Shows what another tab has played. */
  catchUp() {
    if (this.play?.catchUp()) this.moved();
  }

  moved() {
    const { play } = this;
    const success = play.verdict.solved && {
      pages: [successPage(play)],
      actions: this.successActions(),
    };
    this.explain(this.lastingExplanation() ?? (success || this.warning()));
  }

  closeCard() {
    this.explain(this.lastingExplanation() ?? this.warning());
  }

  /** What the card goes back to, until the player has done what it asks. */
  lastingExplanation() {
    const { play } = this;
    return play.otherRecords.length ? this.choice(false) : play.guide?.explanation?.(play);
  }

  /**
   * Shows one of two positions of the puzzle, and offers to go on with it.
   * @param {boolean} showsOther @returns {Explanation}
   */
  choice(showsOther) {
    const { play } = this;
    const text = showsOther
      ? "This is the other one, from a file or another tab."
      : "The board shows the one that was here.";
    return {
      pages: [{ title: "Two different positions", text }],
      actions: [{ label: "Show the other", run: () => this.explain(this.choice(!showsOther)) }],
      offer: "Keep this one",
      accept: () => play.choose(showsOther),
      otherPlay: showsOther ? play.otherPlay : null,
      lasting: true,
    };
  }

  /** @param {boolean} errors */
  showErrors(errors) {
    this.errors = errors;
    // The card would hide the list of errors.
    if (errors && !this.play.verdict.solved) this.closeCard();
    else this.refresh();
  }

  hint() {
    const { play } = this;
    if (this.explanation?.seenFrom && this.explanation.accept) return this.advance();
    if (play.guide?.help?.()) return this.moved();
    if (this.puzzle.solve || this.tutor) this.ask("hint");
  }

  /** The first press shows the player's mistakes, and the second clears them. */
  check() {
    if (this.page?.wrong) this.advance();
    else if (this.tutor) this.ask("check");
  }

  offerSolution() {
    if (!this.tutor || this.play.verdict.solved) return;
    const text = "This gives the whole answer away, and counts as a hint.";
    // It is not the card's main button, which a key could press.
    const actions = [{ label: "Show the solution", run: () => this.ask("solution") }];
    this.explain({ pages: [{ title: "Show the solution?", text }], actions });
  }

  /**
   * A stored answer serves if the tutor cannot, and spares its download if it fits the position.
   * @param {QuestionKind} kind
   */
  async ask(kind) {
    const { play, tutor } = this;
    if (this.asking || play.verdict.solved) return;
    this.errors = false;
    const stored = this.puzzle.solve && storedAnswer(kind, play);
    if (stored && !tutor?.betters(stored)) return this.tell(kind, stored);
    const actions = [{ label: "Cancel", run: () => this.closeCard() }];
    this.explain({ pages: [{ title: "Thinking…", text: "" }], actions });
    this.asking = new AbortController();
    const { signal } = this.asking;
    try {
      const answer = await tutor.ask(kind, play, signal);
      if (!signal.aborted) this.tell(kind, answer);
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (signal.aborted) return;
      if (stored) this.tell(kind, stored);
      else if (name === "AbortError") this.closeCard();
      else this.explain({ pages: [{ title: "No answer", text: message }] });
    }
  }

  /** @param {QuestionKind} kind @param {Hint} answer */
  tell(kind, { goBack, ...hint }) {
    if (kind !== "check") this.play.countHint();
    // A remark assumes no marks, so the board stays as the player sees it.
    if (!hint.accept && hint.seenFrom === this.play) hint.seenFrom = null;
    const back = { id: "go_back", label: "Go back", run: () => this.act(goBack) };
    this.explain(goBack ? { ...hint, actions: [back] } : hint);
  }

  dropQuestion() {
    this.asking?.abort();
    this.asking = null;
  }

  /** Keeps the groups of cells that the open hint has counted, as notes. */
  noteGroups() {
    const { play, explanation } = this;
    const groups = explanation.groups.map(({ cells, number }) => noteOf("group", cells, number));
    play.write(new Set([...play.notes, ...groups]));
    this.explain({ ...explanation, groups: [] }, this.pageIndex);
  }

  /** Turns to the next page, or accepts what the last one offers. */
  advance() {
    if (this.pageIndex + 1 < this.explanation.pages.length) this.turnPage(1);
    else this.act(() => this.explanation.accept());
  }

  /** @param {number} step */
  turnPage(step) {
    const index = this.pageIndex + step;
    if (this.explanation?.pages[index]) this.explain(this.explanation, index);
  }

  /** @param {Explanation | null} explanation */
  explain(explanation, pageIndex = 0) {
    this.dropQuestion();
    this.explanation = explanation;
    this.pageIndex = pageIndex;
    this.page = explanation?.pages[pageIndex];
    this.showCard();
    this.refresh();
  }

  // A front end replaces the next three.

  /**
   * What the card says when it has nothing else to say.
   * @returns {Explanation | null}
   */
  warning() {
    return null;
  }

  /** The card has changed. */
  showCard() {}

  /** Anything else may have changed. */
  refresh() {}
}
