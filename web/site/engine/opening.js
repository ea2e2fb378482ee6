// The screen that reads a pasted link or text, and lists the links that were opened lately.

import { recentLinks } from "../../storage/links.js";
import { actionButton, linkTo, tag } from "../../ui/markup.js";
import { topBar } from "../gallery.js";

/**
 * As engine/playing/pasting.py writes it.
 * @typedef {{link?: string, warnings?: string[], question?: string, choices?: [string, object][]}} Reading
 */

// A box takes seconds to lay out a text much longer than this.
const LONGEST_SHOWN = 100_000;

/**
 * `pasted` is read at once. `read` goes on to the puzzle by itself, unless there is a question.
 * @param {import("../gallery.js").Gallery} gallery
 * @param {string} pasted
 * @param {(request: {text: string}, signal: AbortSignal) => Promise<Reading>} read
 */
export function openScreen(gallery, pasted, read) {
  const box = Object.assign(document.createElement("textarea"), { rows: 5, spellcheck: false });
  Object.assign(box, { autocapitalize: "off", value: pasted.length > LONGEST_SHOWN ? "" : pasted });
  const [words, buttons] = [tag("p", { role: "status" }), tag("div.tabs", {})];
  let reading = new AbortController();
  /** @param {string} text @param {Node[]} choices */
  function rest(text = "", choices = []) {
    reading.abort();
    words.textContent = text;
    const onclick = () => attempt({ text: box.value });
    const open = tag("button.chip.main", { type: "button", onclick }, "Open");
    buttons.replaceChildren(...(choices.length ? choices : [open]));
  }
  /** @param {{text: string}} request */
  async function attempt(request) {
    rest("Reading…", [actionButton("Cancel", () => rest())]);
    reading = new AbortController();
    const { signal } = reading;
    try {
      const { question, choices = [] } = await read(request, signal);
      /** @param {[string, object]} choice */
      const button = ([label, more]) => actionButton(label, () => attempt({ ...request, ...more }));
      rest(question, choices.map(button));
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (!signal.aborted) rest(name === "AbortError" ? "" : message);
    }
  }
  box.oninput = () => rest();
  if (pasted) attempt({ text: pasted });
  else rest();
  const recent = recentLinks().map((link) => {
    const lines = [tag("b", {}, link.name), tag("span.quiet", {}, link.facts)];
    const parts = [tag("span.words", {}, lines), gallery.badge(link)];
    return linkTo(`p=${link.link}`, "feature.lesson", parts);
  });
  const help = "Paste a link from this site, puzz.link or Penpa+, or a puzzle's text";
  const title = "Open a puzzle";
  const content = [
    topBar(title, "puzzles"),
    tag("div.form", {}, tag("label", {}, help, box), words, buttons),
    ...(recent.length ? [tag("h2", {}, "Opened lately"), tag("div.features", {}, recent)] : []),
  ];
  return { title, content };
}
