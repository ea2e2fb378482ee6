// Drafts in the browser's IndexedDB, which all tabs share.
// Local storage holds only 5 MB, which a few long histories would take from the player's progress,
// and it cannot check and write in one step, as two tabs need.

/**
 * A draft as engine/editing/store.py hands it over. `text` is in the desktop's format. `writer`
 * names one opening of the draft in one tab, and `base` is the revision that was opened.
 * @typedef {{name: string, text: string, title: string, author: string, note: string, game: string,
 *   board: string, writer?: string, base?: string, saved?: number, discarded?: boolean}} Draft
 */
/** @typedef {Draft & {revision: string}} StoredDraft */

const DATABASE = "starbattle3d-drafts";
const TABLE = "drafts";
/** @type {Record<string, string>} */
const TROUBLES = {
  QuotaExceededError: "This browser's storage is full.",
  VersionError: "This browser has drafts from a later release than this site's.",
};

/** Carries a message to the other tabs after each change. */
export const news = new BroadcastChannel(DATABASE);
/** @type {Map<string, Draft>} The drafts that are on their way to storage, or that it refused. */
export const unwritten = new Map();
/** @type {Promise<IDBDatabase>} */
let connection = null;
let askedToPersist = false;

export const newToken = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(16);

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "name" });
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Does the work whole or not at all. An error's message is for the setter.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(table: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(TABLE, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(TABLE)), ended]);
    if (mode === "readwrite") news.postMessage(null);
    return result;
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
    const { name } = /** @type {Error} */ (error ?? {});
    throw new Error(TROUBLES[name] ?? "This browser gives the page no storage.");
  }
}

/**
 * Whether nobody else has written the stored draft since this one was opened.
 * @param {Pick<Draft, "writer" | "base">} draft @param {StoredDraft} stored
 */
export const continues = ({ writer, base }, stored) =>
  stored.writer === writer || stored.revision === base;

/**
 * What is stored may be written again by another tab, so it is opened with no writer.
 * @param {StoredDraft} stored @returns {Draft}
 */
export const toOpen = (stored) => ({ ...stored, writer: undefined, base: stored.revision });

/** @param {Draft} draft */
const keyOf = ({ writer, name }) => `${writer} ${name}`;

/**
 * Resolves to the name that the draft is stored under. That is not its own if another tab has
 * changed the draft meanwhile, for then both are kept.
 * @param {Draft} given
 */
export async function writeDraft(given) {
  const draft = { saved: Date.now(), ...given };
  unwritten.set(keyOf(draft), draft);
  const place = await transact("readwrite", async (table) => {
    const { base, ...kept } = draft;
    for (let { name } = draft; ; name += `-${draft.writer}`) {
      const stored = await resultOf(table.get(name));
      if (stored && !continues(draft, stored)) continue;
      table.put({ ...kept, name, revision: newToken() });
      return name;
    }
  });
  if (unwritten.get(keyOf(draft)) === draft) unwritten.delete(keyOf(draft));
  // Unless it is asked not to, a browser may delete what a site has stored.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return place;
}

/** @param {string} name @returns {Promise<StoredDraft | undefined>} */
export const storedDraft = (name) => transact("readonly", (table) => resultOf(table.get(name)));

/** Every draft, ready to open, with the newest first. One that is `unwritten` has a writer. */
export async function allDrafts() {
  /** @type {StoredDraft[]} */
  const stored = await transact("readonly", (table) => resultOf(table.getAll())).catch(
    /** @returns {StoredDraft[]} */ () => [],
  );
  const waiting = [...unwritten.values()];
  const current = stored.filter(
    (one) => !waiting.some((draft) => draft.name === one.name && continues(draft, one)),
  );
  return [...waiting, ...current.map(toOpen)].sort((one, other) => other.saved - one.saved);
}

/**
 * A discarded draft is only marked, and any tab that writes it again brings it back.
 * @param {string} name @param {boolean} discarded @param {(stored: StoredDraft) => boolean} [only]
 */
export const markDiscarded = (name, discarded, only = () => true) =>
  transact("readwrite", async (table) => {
    const stored = await resultOf(table.get(name));
    if (stored && only(stored)) table.put({ ...stored, discarded });
  });

/** Deletes a draft for good, unless a tab has changed it since it was listed. @param {Draft} draft */
export const deleteDraft = (draft) =>
  transact("readwrite", async (table) => {
    const stored = await resultOf(table.get(draft.name));
    if (stored?.revision === draft.base) table.delete(draft.name);
  });
