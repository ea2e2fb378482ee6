// Saves a draft to a file that the desktop opens, and opens the desktop's files.
import { offerFile } from "../../storage/progress_file.js";

// As MAX_FILE_BYTES in limits.py. A larger file is refused before it is read.
const MOST_BYTES = 20_000_000;

/**
 * Resolves to words for the setter. A draft that the engine cannot read is saved as it is stored.
 * @param {import("./drafts.js").Host} host @param {import("./storage.js").Draft} draft
 */
export async function saveToFile({ engine }, draft) {
  const file = await engine.call("draft_file", { text: draft.text }).catch((error) => ({
    name: "draft.json",
    text: draft.text,
    remark: `${error.message} So the file is the draft just as this browser had it.`,
  }));
  offerFile(file.name, "application/json", file.text);
  return `Saved ${file.name}. ${file.remark}`.trim();
}

/** @param {File} file @returns {Promise<string>} */
const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/base64,([^,]*)$/.exec(String(reader.result))?.[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });

/**
 * Resolves to nothing once the file is open, or to a question that must be answered first.
 * @param {import("./drafts.js").Drafts} drafts @param {File} file @param {object} choice
 * @param {AbortSignal} signal
 * @returns {Promise<import("../../site/engine/opening.js").Reading | undefined>}
 */
export async function openFile(drafts, file, choice, signal) {
  if (file.size > MOST_BYTES) throw new Error("This file is larger than the limit of 20 MB.");
  const { engine, say } = drafts.host;
  const content = await inBase64(file);
  const made = await engine.call("draft_from_file", { content, ...choice }, { signal });
  if (made.question) return made;
  if (made.remark) say(made.remark);
  await drafts.add(made.draft);
}
