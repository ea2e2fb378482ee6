// Saves all progress to a file, and loads it on another device.

import { counted } from "../play/words.js";
import { tag } from "../ui/markup.js";
import { finishedLessons, finishLessons } from "./lessons.js";
import { exportProgress, importProgress, MOST_PROGRESS_BYTES } from "./progress.js";

/** @param {string} name @param {string} type @param {string} text */
export function offerFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  tag("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function saveProgress() {
  const file = { ...JSON.parse(exportProgress()), lessons: [...finishedLessons()] };
  offerFile("starbattle3d-progress.json", "application/json", JSON.stringify(file));
}

export const SAVE_PROGRESS = { label: "Save progress", run: saveProgress };

/** @param {File} file @param {(text: string) => void} report */
async function loadProgress(file, report) {
  try {
    const text = await file.slice(0, MOST_PROGRESS_BYTES + 1).text();
    const { count, disputed } = importProgress(text);
    const { lessons } = JSON.parse(text.trim());
    if (Array.isArray(lessons)) finishLessons(lessons.filter((id) => /^[\w-]{1,60}$/.test(id)));
    const added = `The progress of ${counted(count, "puzzle")} was added to what this browser had.`;
    const which = disputed > 1 ? "each" : "it";
    const choice = `In ${counted(disputed, "puzzle")} the two differ. Open ${which} to choose.`;
    report(disputed ? `${added} ${choice}` : added);
  } catch (error) {
    report(/** @type {Error} */ (error).message);
  }
}

/**
 * Returns both commands as {label, run}. Loading calls `report` with words for the player.
 * @param {(text: string) => void} report
 */
export function progressCommands(report) {
  function choose() {
    // Safari forgets a chooser that is not in the document.
    const chooser = Object.assign(document.createElement("input"), {
      type: "file",
      accept: ".json",
      hidden: true,
    });
    chooser.oncancel = () => chooser.remove();
    chooser.onchange = () => loadProgress(chooser.files[0], report).then(() => chooser.remove());
    document.body.appendChild(chooser).click();
  }
  return [SAVE_PROGRESS, { label: "Load progress", run: choose }];
}
