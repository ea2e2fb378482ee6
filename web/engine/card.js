// The card that shows the engine loading.

import { tag } from "../ui/markup.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export class LoadingCard {
  #bar = tag("progress", { ariaLabel: "Download" });
  #amount = tag("span", {});
  #stage = tag("span", { role: "status" });
  #dialog = document.createElement("dialog");

  /** @param {() => void} cancel */
  constructor(cancel) {
    const title = "Loading the engine";
    Object.assign(this.#dialog, { id: "engine-card", ariaLabel: title, oncancel: cancel });
    const button = tag("button", { type: "button", onclick: cancel }, "Cancel");
    this.#dialog.append(
      tag("h2", {}, title),
      tag("p", {}, "It makes, checks and explains puzzles, on this device."),
      this.#bar,
      tag("div", {}, tag("p", {}, this.#amount, this.#stage), button),
    );
    // Keys must not reach the board behind the card.
    this.#dialog.onkeydown = (event) => event.stopPropagation();
    document.body.append(this.#dialog);
    this.#dialog.showModal();
  }

  /** @param {number} loaded @param {number} total */
  show(loaded, total) {
    if (loaded < total) {
      this.#bar.setAttribute("value", `${loaded / total}`);
      this.#amount.textContent = `${megabytes(loaded)} of ${megabytes(total)} MB`;
    } else {
      this.#bar.removeAttribute("value");
      this.#amount.textContent = "";
      this.#stage.textContent = "Starting…";
    }
  }

  close() {
    this.#dialog.close();
    this.#dialog.remove();
  }
}
