// Plays scenarios on the page's controller, as running.py does on Python's.
import { PlayController } from "../../web/play/controller.js";
import { LessonGuide } from "../../web/play/lesson_guide.js";

const inOrder = (spots) => [...spots].sort((a, b) => a - b);

function press(controller, label) {
  const { explanation, page, pageIndex } = controller;
  const onward = explanation.pages[pageIndex + 1] ? page.next : explanation.offer;
  if (label === onward) controller.give("onward");
  else explanation.actions.find((button) => button.label === label).run();
}

const stepOf = ({ play }) => ({
  placed: inOrder(play.placed),
  crossed: inOrder(play.crossed),
  history_index: play.historyIndex,
  tasks_done: play.guide?.tasksDone ?? 0,
  reply: play.guide?.reply ?? "",
});

const stateOf = ({ play, tools, errors, conditions, legend, unrolled }) => ({
  notes: [...play.notes].sort(),
  solved: play.verdict.solved,
  hints: play.hints,
  tool: tools.kind === "piece" ? "pieces" : tools.kind,
  chosen: inOrder(tools.notes.chosen),
  showing_errors: errors,
  conditions: Object.keys(conditions)
    .filter((name) => conditions[name])
    .sort(),
  legend: legend.map(({ text }) => text),
  clock_runs: play.running,
  strips:
    unrolled?.strips.map(({ tally, ...strip }) => ({
      ...strip,
      tally: tally && [tally.cells, tally.count, tally.least, tally.most],
    })) ?? null,
});

export function run(puzzle, table, games, options) {
  return games.map((events) => {
    const controller = new PlayController(table, options);
    controller.start(puzzle, puzzle.lesson ? new LessonGuide(puzzle) : null);
    const steps = events.map((event) => {
      if (event.type === "Pressed") press(controller, event.label);
      else controller.handle(event);
      return stepOf(controller);
    });
    return { steps, state: { ...stepOf(controller), ...stateOf(controller) } };
  });
}
