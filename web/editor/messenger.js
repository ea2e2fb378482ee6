// Carries events to the controller in the worker, and its replies back. Events always go first:
// the controller's slow work is cancelled for them, and asked for again once they are answered.

/**
 * @typedef {object} Listener
 * @property {(reply: EditReply) => void} hear
 * @property {() => Promise<unknown>} reopen Opens the draft again, since the worker was ended.
 * @property {(error: Error) => void} fail
 */

export class Messenger {
  #engine;
  #listener;
  #leaving;
  /** @type {EditEvent[]} */
  #events = [];
  #mark = 0;
  #seen = 0;
  #hasWork = false;
  #running = false;
  /** How many calls are under way that the work must wait for. */
  #others = 0;
  #work = new AbortController();

  /**
   * @param {import("../engine/client.js").Engine} engine
   * @param {Listener} listener
   * @param {AbortSignal} leaving
   */
  constructor(engine, listener, leaving) {
    this.#engine = engine;
    this.#listener = listener;
    this.#leaving = leaving;
    leaving.addEventListener("abort", () => this.#work.abort());
  }

  get ready() {
    return this.#engine.ready;
  }

  /** Whether every event is answered, and all the work done. */
  get idle() {
    return !this.#running && !this.#others;
  }

  /**
   * Makes any other call of the engine, without waiting for a search to end.
   * @type {import("../engine/client.js").Engine["call"]}
   */
  call = async (name, parameters, options) => {
    this.#others++;
    this.#work.abort();
    try {
      return await this.#engine.call(name, parameters, options);
    } finally {
      // A caller may go straight on to its next call.
      setTimeout(() => {
        this.#others--;
        this.run();
      });
    }
  };

  /** Starts the controller afresh. @param {object | null} draft @param {boolean} fingers */
  async open(draft, fingers) {
    this.#events = [];
    this.#hear(await this.call("edit_open", { draft, fingers }, { signal: this.#leaving }));
  }

  /** Replies repeat the `mark` of the last event. @param {EditEvent} event @param {number} mark */
  send(event, mark) {
    const last = this.#events.at(-1);
    const grows = event.type === "Drawn" && !event.begins;
    // Only the longest version of a stroke, and the pointer's last place, need be sent.
    if (last?.type === event.type && (grows || event.type === "Pointed"))
      this.#events[this.#events.length - 1] = { ...event, begins: last.begins };
    else this.#events.push(event);
    this.#mark = mark;
    this.#work.abort();
    // Events that are sent together go in one call.
    queueMicrotask(() => this.run());
  }

  async run() {
    if (this.#running) return;
    this.#running = true;
    try {
      while (!this.#leaving.aborted && !this.#others && (this.#events.length || this.#hasWork)) {
        const last = await (this.#events.length ? this.#sendEvents() : this.#askForWork());
        if (last?.lost) await this.#listener.reopen();
      }
    } catch (error) {
      this.#hasWork = false;
      if (!this.#leaving.aborted) this.#listener.fail(/** @type {Error} */ (error));
    } finally {
      this.#running = false;
    }
  }

  /** After a failure, finds out whether the controller is still there. */
  retry() {
    this.#hasWork = true;
    this.run();
  }

  /** @returns {Promise<EditReply>} */
  #sendEvents() {
    const parameters = { events: this.#events.splice(0), mark: this.#mark, seen: this.#seen };
    return this.#engine.call("edit", parameters, { onAnswer: this.#hear });
  }

  /** @returns {Promise<EditReply | null>} */
  async #askForWork() {
    this.#work = new AbortController();
    const { signal } = this.#work;
    try {
      const options = { onAnswer: this.#hear, signal };
      const last = await this.#engine.call("edit_work", { seen: this.#seen }, options);
      this.#hasWork = false;
      return last;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  /** @param {EditReply} reply */
  #hear = (reply) => {
    if (reply.lost || this.#leaving.aborted) return;
    this.#seen = reply.number;
    this.#hasWork = reply.hasWork;
    this.#listener.hear(reply);
  };
}
