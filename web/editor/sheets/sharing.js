// Share: the ways to give a draft's puzzle to a solver. None of them holds the answer.
import { offerFile } from "../../storage/progress_file.js";
import { tag } from "../../ui/markup.js";
import { Sheet } from "./sheet.js";

// As MAX_TITLE in limits.py.
const LONGEST_TITLE = 200;

/**
 * @typedef {object} Shares What `draft_shares` answers.
 * @property {string} title
 * @property {string} [data]
 * @property {string} [refusal] Why the puzzle has no link.
 * @property {{name: string, text: string}} file
 * @property {{title: string, url: string}[]} others
 */

/** @param {string} label @param {Record<string, unknown>} properties */
function field(label, properties) {
  const input = Object.assign(document.createElement("input"), properties);
  return { input, row: tag("label", {}, label, input) };
}

/**
 * A link is shown in a field, so that it can be copied by hand where the page may not copy it.
 * @param {Sheet} sheet @param {string} label @param {string} url @param {string} [kind]
 */
function linkRow(sheet, label, url, kind) {
  const { input, row } = field(label, { value: url, readOnly: true });
  const select = () => input.setSelectionRange(0, url.length, "backward");
  input.onclick = input.onfocus = select;
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A site that is not served over HTTPS has only the older way.
      input.focus();
      select();
      if (!document.execCommand("copy"))
        return sheet.say("This browser does not let the page copy. Copy the selected link.");
    }
    sheet.say(`${label} copied.`);
  }
  return tag("div.link", {}, row, sheet.button("Copy", copy, kind));
}

/** @param {Sheet} sheet @param {Shares} shares */
function waysToShare(sheet, { title, data, refusal, file, others }) {
  const url = data && `${location.origin}${location.pathname}#p=${data}`;
  const save = () => {
    offerFile(file.name, "application/json", file.text);
    sheet.say(`Saved ${file.name}.`);
  };
  const actions = [
    url && navigator.share && sheet.button("Send the link…", () => navigator.share({ title, url })),
    sheet.button("Save the puzzle's file", save),
  ];
  return [
    url ? linkRow(sheet, "Link", url, "main") : tag("p.warning", {}, refusal),
    tag("div.actions", {}, actions),
    ...others.map((other) => linkRow(sheet, other.title, other.url)),
    tag("small", {}, "None of these holds the answer."),
  ];
}

/** @param {import("../drafts/drafts.js").Drafts} drafts */
export function share(drafts) {
  const { engine, signal: leaving, send } = drafts.host;
  const sheet = new Sheet("Share", leaving);
  const { signal } = sheet;
  const verdict = tag("p.verdict", { role: "status" }, "Checking that the puzzle is unique…");
  const ways = tag("div.ways", {});
  const [title, author] = [drafts.current.title, drafts.current.author].map((value, index) =>
    field(index ? "Author" : "Title", { value, maxLength: LONGEST_TITLE }),
  );
  /** @type {unknown} The puzzle's level and score, once it may be shared. */
  let grade = null;
  let turn = 0;

  async function offer() {
    const mine = ++turn;
    // The links hold the title, so none can be taken until it has the new one.
    ways.inert = true;
    const { text } = await drafts.settled();
    const shares = await engine.call("draft_shares", { text, grade }, { signal });
    if (mine !== turn) return;
    ways.replaceChildren(...waysToShare(sheet, shares));
    ways.inert = false;
  }

  title.input.oninput = author.input.oninput = () => {
    const { note } = drafts.current;
    send({ type: "Renamed", title: title.input.value, author: author.input.value, note });
    sheet.say();
    if (grade) sheet.attempt(offer);
  };
  sheet.body.append(tag("div.names", {}, title.row, author.row), verdict, ways);
  return sheet.attempt(async () => {
    const { text } = await drafts.settled();
    const check = await engine.call("draft_check", { text }, { signal });
    verdict.textContent = check.text;
    verdict.classList.toggle("warning", !check.unique);
    const goOn = () => {
      grade = check.grade;
      return offer();
    };
    if (check.unique) await goOn();
    else ways.append(tag("div.actions", {}, sheet.button("Share anyway", goOn)));
  });
}
