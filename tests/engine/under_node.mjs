// Starts the engine from a folder, and hands each line of its input to `probe` in probes.py.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { boot } from "../../web/engine/boot.js";

const [folder, files, probes] = process.argv.slice(2);
const pyodide = await boot(JSON.parse(files), {
  fetch: async (path) => new Response(readFileSync(join(folder, path))),
  onProgress() {},
  async publish(content, name) {
    const path = join(folder, name);
    writeFileSync(path, Buffer.from(await content.arrayBuffer()));
    return name.endsWith(".mjs") ? pathToFileURL(path).href : path;
  },
});
pyodide.runPython(readFileSync(probes, "utf8"));
for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(`{"result": ${pyodide.globals.get("probe")(line)}}`);
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
