// The worker in which the engine runs. Its first message names the files, and the rest are calls.

import { boot, EngineError } from "./boot.js";

/** @param {EngineReport} message */
const report = (message) => postMessage(message);

/** @param {any} error */
function reportBroken(error) {
  console.error(error);
  const cause = `${error?.message ?? error}`.trim().split("\n").at(-1);
  let message = `The engine failed. Try again. (${cause})`;
  if (error instanceof EngineError) message = error.message;
  else if (/MemoryError|out of memory|allocate|\bOOM\b|bad_alloc/i.test(cause))
    message =
      "The engine ran out of memory. Close other tabs or take a smaller board, and try again.";
  else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError)
    message = "This browser is too old for the engine. Update the browser, or use another.";
  report({ kind: "broken", message });
}

/**
 * A busy worker hears no messages, and a static host allows no shared memory. So the page cancels
 * a call by revoking a blob, which the worker can ask for without waiting.
 * @param {string} lease
 */
function isRevoked(lease) {
  const request = new XMLHttpRequest();
  request.open("GET", lease, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {{files: EngineFiles, page: string}} start */
async function startEngine({ files, page }) {
  // Pyodide would wait for ever if its module could not be made.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const made = instantiateStreaming(...given);
    made.catch(reportBroken);
    return made;
  };
  let lastStep = -1;
  const pyodide = await boot(files, {
    fetch: (path) => fetch(new URL(path, page)),
    // What follows the # is no part of a blob's address.
    publish: (content, name) => `${URL.createObjectURL(content)}#/${name}`,
    onProgress(loaded, total) {
      // The card shows tenths of a megabyte.
      const step = loaded < total ? Math.round(loaded / 1e5) : Infinity;
      if (step !== lastStep) report({ kind: "progress", loaded, total });
      lastStep = step;
    },
  });
  // Every call needs this, and importing it cannot be cancelled, so it is part of starting.
  pyodide.pyimport("starbattle3d.engine.playing");
  const { serve } = pyodide.pyimport("starbattle3d.engine.service");
  const send = (/** @type {string} */ json) => report({ kind: "answer", json });
  self.onmessage = (/** @type {MessageEvent<EngineRequest>} */ { data: { name, json, lease } }) => {
    try {
      const message = serve(name, json, send, () => isRevoked(lease));
      report(message ? { kind: "refused", message } : { kind: "done" });
    } catch (error) {
      reportBroken(error);
    }
  };
  report({ kind: "ready" });
}

self.onmessage = ({ data }) => startEngine(data).catch(reportBroken);
