// The page's side of the engine, which is the desktop's program running in a worker.

import { unpackedRows } from "../data/unpack.js";
import { keepEngine, reloadIfReplaced } from "../offline/keeping.js";
import { LoadingCard } from "./card.js";

// Ending a worker that ignores a cancellation costs about this long in starting another.
const PATIENCE_MS = 5000;
const NOT_KEPT =
  "The site cannot be reached, and the engine is not on your device yet. " +
  "Once you have loaded it with a connection, it works without one.";

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {string} json
 * @property {(answer: any) => void} take
 * @property {(error?: Error) => void} settle Only its first use counts.
 * @property {string} [lease] It has one once the worker has the call.
 */

const cancellation = () => new DOMException("Cancelled.", "AbortError");

export class Engine {
  #record;
  /** @type {Worker} */
  #worker = null;
  /** @type {LoadingCard} */
  #card = null;
  /** @type {Call[]} */
  #calls = [];
  #ready = false;
  #lastResort = 0;

  /** @param {EngineRecord} record */
  constructor(record) {
    this.#record = record;
  }

  /** Whether a call would start without loading the engine. */
  get ready() {
    return this.#ready;
  }

  /**
   * Resolves to the call's last answer. Calls run one at a time, in order. One that is aborted, or
   * whose loading the user cancels, rejects at once with an AbortError. Any other error has a
   * message for the user. After either, the engine can be called again.
   * @param {string} name @param {object} [parameters]
   * @param {{onAnswer?: (answer: any) => void, signal?: AbortSignal}} [options]
   * @returns {Promise<any>}
   */
  call(name, parameters = {}, { onAnswer, signal } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw cancellation();
      if (location.protocol === "file:")
        throw new Error("The engine needs a web server, and this page was opened from a folder.");
      if (typeof WebAssembly === "undefined")
        throw new Error(
          "The engine needs WebAssembly, which this browser lacks or has turned off.",
        );
      /** @type {unknown} */
      let last;
      const abort = () => this.#abort(call);
      /** @type {Call} */
      const call = {
        name,
        json: JSON.stringify(parameters),
        take(answer) {
          last = answer;
          if (!signal?.aborted) onAnswer?.(answer);
        },
        settle(error) {
          signal?.removeEventListener("abort", abort);
          if (error) reject(error);
          else resolve(last);
        },
      };
      signal?.addEventListener("abort", abort);
      this.#calls.push(call);
      this.#advance();
    });
  }

  #advance() {
    const [call] = this.#calls;
    if (!call || call.lease) return;
    if (!this.#worker) this.#start();
    if (!this.#ready) return;
    call.lease = URL.createObjectURL(new Blob());
    this.#worker.postMessage({ name: call.name, json: call.json, lease: call.lease });
  }

  #start() {
    this.#worker = new Worker(this.#record.worker, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () =>
      this.#broken(
        this.#ready
          ? "The engine stopped. Try again."
          : "The engine could not be loaded. Check the connection, and try again.",
      );
    this.#worker.postMessage({ files: this.#record.files, page: location.href });
    this.#card = new LoadingCard(() => this.#fail(cancellation()));
  }

  /** @param {EngineReport} report */
  #hear(report) {
    if (report.kind === "progress") this.#card?.show(report.loaded, report.total);
    else if (report.kind === "answer") this.#calls[0].take(JSON.parse(report.json, unpackedRows));
    else if (report.kind === "broken") this.#broken(report.message);
    else {
      this.#closeCard();
      if (report.kind === "ready") {
        this.#ready = true;
        keepEngine();
      } else this.#finish(report.kind === "refused" ? new Error(report.message) : undefined);
      this.#advance();
    }
  }

  /** @param {Error} [error] */
  #finish(error) {
    clearTimeout(this.#lastResort);
    const call = this.#calls.shift();
    URL.revokeObjectURL(call.lease ?? "");
    call.settle(error);
  }

  /** @param {Call} call */
  #abort(call) {
    call.settle(cancellation());
    if (call.lease) {
      URL.revokeObjectURL(call.lease);
      this.#lastResort = setTimeout(() => {
        this.#stop();
        this.#finish();
        this.#advance();
      }, PATIENCE_MS);
    } else {
      this.#calls = this.#calls.filter((other) => other !== call);
      if (!this.#calls.length) this.#stop();
    }
  }

  /** @param {string} message */
  async #broken(message) {
    const worker = this.#worker;
    const offline = !this.#ready && (await reloadIfReplaced()).offline;
    // The user may have cancelled meanwhile.
    if (worker === this.#worker) this.#fail(new Error(offline ? NOT_KEPT : message));
  }

  /** @param {Error} error */
  #fail(error) {
    this.#stop();
    while (this.#calls.length) this.#finish(error);
  }

  #stop() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#ready = false;
    this.#closeCard();
  }

  #closeCard() {
    this.#card?.close();
    this.#card = null;
  }
}
