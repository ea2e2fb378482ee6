// The list of drafts, to open, copy, save and discard them.
import { dotted, tag } from "../../ui/markup.js";
import { Sheet } from "../sheets/sheet.js";
import { openFile, saveToFile } from "./files.js";
import { allDrafts, deleteDraft, markDiscarded, news } from "./storage.js";

/** @typedef {import("./storage.js").Draft} Draft */

/** @param {Draft} draft */
const titleOf = (draft) => draft.title || "Untitled";

/** @param {Draft} draft @param {string | 0} [state] */
function wordsOf(draft, state) {
  const when = new Date(draft.saved).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [
    tag("b", {}, titleOf(draft)),
    tag("small", {}, dotted(draft.game, draft.board)),
    tag("small", {}, dotted(when, state, draft.writer && "not stored")),
  ];
}

/** @param {import("./drafts.js").Drafts} drafts */
export async function showList(drafts) {
  const { host } = drafts;
  const sheet = new Sheet("Drafts", host.signal);
  const [kept, discarded] = [tag("ul.drafts", {}), tag("ul.drafts", {})];
  const bin = tag("details", { hidden: true }, tag("summary", {}, "Discarded"), discarded);

  /** @param {Draft} draft */
  const deleteButton = (draft) =>
    sheet.button("Delete for good", async () => {
      if (!confirm(`Delete “${titleOf(draft)}” for good?`)) return;
      await deleteDraft(draft);
      if (draft.name === drafts.place) await drafts.open(null);
      await drafts.writeRefused();
      sheet.say();
      await fill();
    });

  /** @param {Draft} draft @param {boolean} away */
  async function discard(draft, away) {
    try {
      await markDiscarded(draft.name, away);
    } catch (error) {
      // Full storage refuses even the mark, and only deleting makes room.
      return sheet.say(/** @type {Error} */ (error).message, away ? deleteButton(draft) : "");
    }
    if (away && draft.name === drafts.place) await drafts.open(null);
    await fill();
    if (!away) return sheet.say(`“${titleOf(draft)}” is back.`);
    const back = sheet.button("Bring it back", () => discard(draft, false));
    sheet.say(`“${titleOf(draft)}” is discarded.`, back);
    back.focus();
  }

  /** @param {Draft} draft */
  async function copy({ text }) {
    const made = await host.engine.call("draft_copy", { text });
    host.say("This is a copy. The original is kept in Drafts.");
    await drafts.add(made.draft);
    sheet.close();
  }

  /** @param {Draft} draft */
  function keptRow(draft) {
    const isOpen = draft.name === drafts.place;
    const open = async () => {
      if (!isOpen) await drafts.open(draft);
      sheet.close();
    };
    const opener = sheet.button("", open, "words");
    opener.append(...wordsOf(draft, isOpen && "open now"));
    const actions = [
      sheet.button("Copy", () => copy(draft)),
      sheet.button("Save to a file", async () => sheet.say(await saveToFile(host, draft))),
      !draft.writer && sheet.button("Discard", () => discard(draft, true)),
    ];
    return tag("li", { ariaCurrent: isOpen || null }, opener, tag("div.actions", {}, actions));
  }

  /** @param {Draft} draft */
  function discardedRow(draft) {
    const actions = [sheet.button("Bring back", () => discard(draft, false)), deleteButton(draft)];
    return tag("li", {}, tag("p.words", {}, wordsOf(draft)), tag("div.actions", {}, actions));
  }

  async function fill() {
    const all = await allDrafts();
    kept.replaceChildren(...all.filter((draft) => !draft.discarded).map(keptRow));
    discarded.replaceChildren(...all.filter((draft) => draft.discarded).map(discardedRow));
    if (!kept.children.length) kept.append(tag("li.none", {}, "What you draw will be kept here."));
    bin.hidden = !discarded.children.length;
  }

  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  /** @param {File} file @param {object} chosen */
  async function read(file, chosen) {
    sheet.say(`Opening ${file.name}…`);
    const doubt = await openFile(drafts, file, chosen, sheet.signal);
    if (!doubt) return sheet.close();
    const buttons = doubt.choices.map(([label, more]) =>
      sheet.button(label, () => read(file, { ...chosen, ...more })),
    );
    sheet.say(doubt.question, tag("span.actions", {}, buttons));
  }
  chooser.onchange = () => {
    const [file] = chooser.files;
    // Choosing the same file again must count as a change.
    chooser.value = "";
    sheet.attempt(() => read(file, {}));
  };
  const open = sheet.button("Open a file", () => chooser.click());
  const aside = tag("small", {}, "Drafts are kept only in this browser.");
  sheet.body.append(tag("div.actions", {}, open, aside), chooser, kept, bin);
  news.addEventListener("message", fill, { signal: sheet.signal });
  await fill();
  await drafts.settled().then(fill);
}
