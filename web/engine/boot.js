// Starts the program under Pyodide, from a site's own files. It runs under Node too.

import { geosOnArrays } from "./geos.js";
import { highsOnArrays } from "./highs.js";

// This is the platform of the wheels in engine_packages.toml.
const PYODIDE_ABI = "2026_0";

/** An error whose message is for the user. */
export class EngineError extends Error {}

/** @param {(bytes: number) => void} onBytes @param {Response} response */
async function unpacked(response, onBytes) {
  if (!response.ok) throw new Error(`${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  // Some hosts serve a gzip file as an encoding, which the browser has then undone.
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return blob;
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {EngineFiles} files @param {Platform} platform @returns {Promise<Record<string, Blob>>} */
async function download(files, platform) {
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  const fetches = Object.entries(files).map(async ([role, { path, bytes }]) => {
    let left = bytes;
    const blob = await unpacked(await platform.fetch(path), (arrived) => {
      const counted = Math.min(arrived, left);
      [left, loaded] = [left - counted, loaded + counted];
      platform.onProgress(loaded, total);
    });
    return [role, blob];
  });
  try {
    return Object.fromEntries(await Promise.all(fetches));
  } catch (cause) {
    // A page that was opened before its site was written again asks for files that have gone.
    const advice =
      /** @type {Error} */ (cause).message === "404" ? "Reload the page" : "Check the connection";
    throw new EngineError(`The engine could not be downloaded. ${advice}, and try again.`, {
      cause,
    });
  }
}

/**
 * Returns Pyodide, with the program ready to import.
 * @param {EngineFiles} files @param {Platform} platform
 */
export async function boot(files, platform) {
  const blobs = await download(files, platform);
  /** @param {string} role @param {string} name @param {string} type */
  const addressOf = (role, name, type) => platform.publish(new Blob([blobs[role]], { type }), name);
  /** @param {string} role */
  const script = async (role) => import(await addressOf(role, `${role}.mjs`, "text/javascript"));
  const wasmName = "pyodide.asm.wasm";
  const [{ loadPyodide }, asm, geos, highs, wasm, highsWasm, stdLibURL] = await Promise.all([
    script("pyodide"),
    script("pyodide-asm"),
    script("geos"),
    script("highs"),
    addressOf("wasm", wasmName, "application/wasm"),
    addressOf("highs-wasm", "highs.wasm", "application/wasm"),
    addressOf("stdlib", "stdlib.zip", "application/zip"),
  ]);
  const indexURL = wasm.slice(0, -wasmName.length);
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    createPyodideModule: asm.default,
    // With no packages to know of, Pyodide has nothing to ask of any other address.
    packageBaseUrl: indexURL,
    lockFileContents: { info: { abi_version: PYODIDE_ABI }, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.registerJsModule("host", {
    geos: await geosOnArrays(geos.default),
    highs: await highsOnArrays(highs.default, highsWasm),
    graphemes: (/** @type {string} */ text) =>
      Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment),
  });
  const extractDir = "/engine";
  for (const role of ["packages", "program"])
    pyodide.unpackArchive(await blobs[role].arrayBuffer(), "zip", { extractDir });
  pyodide.pyimport("sys").path.push(extractDir, `${extractDir}/starbattle3d/engine/stand_ins`);
  return pyodide;
}
