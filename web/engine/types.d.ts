/** A site's record of its engine. The paths are relative to the page. */
type EngineRecord = { worker: string; screens: string; editor: string; files: EngineFiles };
type EngineFiles = Record<string, { path: string; bytes: number }>;

/** A call goes on for as long as the blob at its `lease` exists. */
type EngineRequest = { name: string; json: string; lease: string };

/** What the worker sends. A call has any number of answers, and then one of the last three. */
type EngineReport =
  | { kind: "progress"; loaded: number; total: number }
  | { kind: "ready" }
  | { kind: "answer"; json: string }
  | { kind: "done" }
  | { kind: "refused"; message: string }
  | { kind: "broken"; message: string };

/** What differs between a browser and Node. */
type Platform = {
  fetch(path: string): Promise<Response>;
  onProgress(loaded: number, total: number): void;
  /** Gives the content an address that ends with the name. */
  publish(content: Blob, name: string): string | Promise<string>;
};
