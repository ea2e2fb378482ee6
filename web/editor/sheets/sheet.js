// A dialog over the editor, with a line for what came of each thing that is done in it.
import { iconOf } from "../../ui/buttons.js";
import { tag } from "../../ui/markup.js";

export class Sheet {
  #closing = new AbortController();

  /** @param {string} title @param {AbortSignal} leaving The sheet closes when this aborts. */
  constructor(title, leaving) {
    this.signal = this.#closing.signal;
    this.body = tag("div.sheet-body", {});
    this.outcome = tag("p.outcome", { role: "status" });
    const onclick = () => this.close();
    const close = tag("button", { type: "button", ariaLabel: "Close", onclick }, iconOf("cross"));
    const content = tag("div", {}, tag("h2", {}, title, close), this.body, this.outcome);
    const dialog = document.createElement("dialog");
    this.dialog = Object.assign(dialog, { className: "draft-sheet", ariaLabel: title });
    dialog.append(content);
    // A press outside the content lands on the dialog itself.
    dialog.addEventListener("pointerdown", ({ target }) => target === dialog && this.close());
    // The editor's keys must not act on what is typed here.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", onclick);
    leaving.addEventListener("abort", onclick, { signal: this.signal });
    document.body.append(dialog);
    this.dialog.showModal();
  }

  close() {
    this.dialog.close();
    this.dialog.remove();
    this.#closing.abort();
  }

  /** @param {...Child} words */
  say(...words) {
    this.outcome.replaceChildren(.../** @type {(Node | string)[]} */ (words));
  }

  /** Does something, and shows any error. @param {() => unknown} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name !== "AbortError") this.say(message);
    }
  }

  /** @param {string} label @param {() => unknown} action @param {string} [kind] A class. */
  button(label, action, kind = "plain") {
    return tag(`button.${kind}`, { type: "button", onclick: () => this.attempt(action) }, label);
  }
}
