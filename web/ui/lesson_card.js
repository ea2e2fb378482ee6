// What the card says in a lesson of the course, and what it points at.
import { LessonGuide } from "../play/lesson_guide.js";
import { forControls } from "../play/lesson_words.js";
import { counted } from "../play/words.js";
import { finishLessons } from "../storage/lessons.js";

/** @param {string} text @param {Play} play */
const forDevice = (text, play) => forControls(text, play, matchMedia("(pointer: coarse)").matches);

export class CardGuide extends LessonGuide {
  /**
   * `onward` is the {label, run} of the button that ends the lesson.
   * @param {Puzzle} puzzle @param {Button} onward
   */
  constructor(puzzle, onward) {
    super(puzzle);
    this.onward = onward;
  }

  /** @param {Play} play @override */
  moved(play) {
    super.moved(play);
    if (!this.task) finishLessons([this.taught.id]);
  }

  /** @param {Play} play @returns {Explanation} */
  explanation(play) {
    const { task, taught, onward } = this;
    if (!task) {
      const text = forDevice(taught.moral, play);
      const page = { title: "Lesson done", text, success: true };
      return { pages: [page], offer: onward.label, accept: onward.run, lasting: true };
    }
    const offer = !this.hasHelped ? "Help me" : task.answers.length ? "Show me" : undefined;
    return { pages: [this.taskPage(play)], offer, accept: () => this.giveHelp(), lasting: true };
  }

  /** @param {Play} play */
  taskPage(play) {
    const { task, taught, reply, refused } = this;
    const missing = this.missing(play);
    const [placed, crossed] = this.showingAnswer ? missing : [[], []];
    const left = missing.flat().length;
    const step = `Step ${this.tasksDone + 1} of ${taught.tasks.length}`;
    /** @type {Page} */
    const page = {
      title: left ? `${step} · ${counted(left, "move")} to go` : step,
      // The card is small, so the answer to a move comes before the task's own words.
      text: forDevice(reply ? `${reply}\n\n${task.text}` : task.text, play),
      refused: refused.map((spot) => spot % play.puzzle.size),
    };
    page.namesTool = /[Cc]hoose [A-Z][\w ]+ and tap/.test(page.text);
    const look = this.hasHelped ? task.helpLook : task.look;
    if (!look.areas.length && !this.showingAnswer) return page;
    const shown = { placed, crossed, concluded: [...placed, ...crossed] };
    Object.assign(page, look, shown, { aim: [], ringed: [], known: [], tags: [] });
    // As `Highlights.singles_out`: pointing at a cell that is an area by itself shows its lines.
    if (!refused.length && !this.showingAnswer)
      page.singledOut = look.areas.flatMap(({ cells }) => (cells.length === 1 ? cells : []));
    // The board turns only when there is something new to see.
    const shownAreas = JSON.stringify(look.areas);
    page.still = shownAreas === this.shownAreas;
    this.shownAreas = shownAreas;
    return page;
  }
}
