// Test: plays the draft as a solver would get it, through its link.

/** @param {import("./drafts/drafts.js").Drafts} drafts */
export async function test(drafts) {
  const { engine, signal, say } = drafts.host;
  try {
    const { text } = await drafts.settled();
    const { data } = await engine.call("draft_link", { text }, { signal });
    location.assign(`#test=${data}`);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name !== "AbortError") say(message);
  }
}
