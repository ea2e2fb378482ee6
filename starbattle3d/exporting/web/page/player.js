// Joins a Play to the view and to the page's text and buttons.
import { hintFor } from "./hints.js";
import { keyItems } from "./key.js";
import { Picture } from "./picture.js";
import { Play } from "./play.js";
import { focusOf } from "./pointing.js";
import { faultText, statusText } from "./rules.js";
import { View } from "./view.js";

export const element = (id) => document.getElementById(id);

const TOUCH_HELP =
  "On a touch screen, tap to click and press long to right click. Drag to move the board; pinch or use the wheel to zoom.";

function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

export function showCard(page, next) {
  element("card").hidden = !page;
  element("card").classList.toggle("success", Boolean(page?.success));
  element("card-title").textContent = page?.title;
  element("card-text").textContent = page?.text;
  element("card-glossary").textContent = page?.glossary ?? "";
  element("next").hidden = !next;
  element("next").textContent = next;
}

export class Player {
  constructor(canvas) {
    this.view = new View(canvas);
  }

  open(puzzle) {
    Object.assign(this, { puzzle, play: new Play(puzzle), errors: false, cursor: null });
    this.view.open(puzzle);
    element("name").textContent = puzzle.name;
    element("author").textContent = puzzle.author && `by ${puzzle.author}`;
    element("goal").textContent = puzzle.goal;
    element("note").textContent = puzzle.note;
    element("note").hidden = !puzzle.note;
    element("flat").hidden = puzzle.placements.length < 2;
    element("hint").hidden = !puzzle.solve;
    this.moved();
  }

  click(point, kind) {
    const hit = this.view.pick(...point);
    this.cursor = hit?.cell ?? null;
    if (!hit || this.play.verdict.solved) return this.refresh();
    const button = this.puzzle.art.buttons.findIndex(
      ([[x, y], reach]) => Math.hypot(hit.x - x, hit.y - y) <= reach,
    );
    this.play.click(hit.cell, kind, button);
    this.moved();
  }

  /** Gives the function that carries the stroke on through some points. */
  stroke(start) {
    const { play, view } = this;
    // A stroke paints crosses, and cells with buttons show none.
    if (this.puzzle.art.buttons.length || play.verdict.solved) return () => {};
    play.beginStroke(view.pick(...start)?.cell);
    return (points) => {
      const cells = points.slice(1).flatMap((point, i) => view.cellsAlong(points[i], point));
      if (play.extendStroke(cells)) this.moved();
    };
  }

  /** Shows what another tab has played. */
  catchUp() {
    if (this.play.catchUp()) this.moved();
  }

  hover(point) {
    const cell = (point && this.view.pick(...point)?.cell) ?? null;
    if (cell === this.cursor) return;
    this.cursor = cell;
    this.refresh();
  }

  moved() {
    const { verdict, seconds } = this.play;
    const success = { title: "Solved!", text: `Your time: ${clockText(seconds)}`, success: true };
    this.teach(verdict.solved ? { pages: [success] } : null);
  }

  showErrors(errors) {
    this.errors = errors;
    this.refresh();
  }

  toggleFlat() {
    this.view.swap();
    this.refresh();
  }

  help() {
    const { goal, rulesText, controls } = this.puzzle;
    const lines = [`${goal}. ${rulesText}`, ...controls.map((pair) => pair.join(": ")), TOUCH_HELP];
    this.teach({ pages: [{ title: "Rules", text: lines.join("\n") }] });
  }

  hint() {
    if (this.lesson?.offer) this.advance();
    else if (this.puzzle.solve && !this.play.verdict.solved) this.teach(hintFor(this.play));
  }

  advance() {
    if (this.pageIndex + 1 < this.lesson.pages.length) return this.turnPage(1);
    this.lesson.accept();
    this.moved();
  }

  turnPage(step) {
    const index = this.pageIndex + step;
    if (this.lesson?.pages[index]) this.teach(this.lesson, index);
  }

  teach(lesson, pageIndex = 0) {
    const page = lesson?.pages[pageIndex];
    Object.assign(this, { lesson, pageIndex, page });
    showCard(page, lesson?.pages[pageIndex + 1] ? (page.next ?? "Next") : lesson?.offer);
    element("back").hidden = !pageIndex;
    element("card-key").replaceChildren(...keyItems(page?.key ?? [], this.puzzle.art));
    if (!page) this.view.release();
    if (page?.wrong) this.view.reveal(page.wrong[0] % this.puzzle.size);
    else if (page?.areas) this.view.feature(focusOf(page, this.puzzle.size));
    this.refresh();
  }

  tick(seconds) {
    if (!this.play?.running) return;
    this.play.seconds += seconds;
    element("clock").textContent = clockText(this.play.seconds);
  }

  refresh() {
    const { play, puzzle, view, errors, cursor } = this;
    view.show(new Picture(play, view.placement, { errors, cursor, page: this.page }));
    const status = (errors ? faultText : statusText)(puzzle, play.verdict);
    const warning = play.unsaved ? " (this browser is not keeping progress)" : "";
    element("status").textContent = (play.verdict.solved ? "Solved" : status) + warning;
    element("clock").textContent = clockText(play.seconds);
    element("undo").disabled = !play.made;
    element("redo").disabled = play.made === play.history.length;
    element("hint").disabled = play.verdict.solved;
    element("regions").disabled = !errors;
    element("errors").setAttribute("aria-pressed", errors);
    element("flat").setAttribute("aria-pressed", view.views.startsWith("net"));
  }
}
