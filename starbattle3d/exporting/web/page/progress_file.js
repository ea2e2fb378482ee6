// Saves all progress to a file, and loads it on another device.
import { finishedLessons, finishLessons } from "./course.js";
import { tag } from "./markup.js";
import { exportProgress, importProgress, MOST_PROGRESS_BYTES } from "./progress.js";
import { counted } from "./rules.js";

export function offerFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  tag("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function saveProgress(report) {
  try {
    const file = { ...JSON.parse(exportProgress()), lessons: [...finishedLessons()] };
    offerFile("starbattle3d-progress.json", "application/json", JSON.stringify(file));
  } catch {
    report("This browser does not keep progress, so there is none to save.");
  }
}

async function loadProgress(file, report) {
  try {
    const text = await file.slice(0, MOST_PROGRESS_BYTES + 1).text();
    const count = importProgress(text);
    const { lessons } = JSON.parse(text.trim());
    if (Array.isArray(lessons)) finishLessons(lessons.filter((id) => /^[\w-]{1,60}$/.test(id)));
    report(`The progress of ${counted(count, "puzzle")} was added to what this browser had.`);
  } catch (error) {
    report(error.message);
  }
}

/** Returns both commands as {label, run}. They call `report` with words for the player. */
export function progressCommands(report) {
  function choose() {
    // Safari forgets a chooser that is not in the document.
    const chooser = tag("input", { type: "file", accept: ".json", hidden: true });
    chooser.oncancel = () => chooser.remove();
    chooser.onchange = () => loadProgress(chooser.files[0], report).then(chooser.oncancel);
    document.body.appendChild(chooser).click();
  }
  return [
    { label: "Save progress", run: () => saveProgress(report) },
    { label: "Load progress", run: choose },
  ];
}
