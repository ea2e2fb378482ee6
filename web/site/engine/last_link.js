// Keeps what the engine said of the last link, so that a reload or Continue need not start it.
// It is only a cache: without it the link opens as it did the first time.

/** @typedef {{puzzle: PuzzleRecord, board: BoardRecord, game: string, doubt: string}} Opened */
/** @typedef {{opened: Opened, level: string}} LastLink */

const TABLE = "links";
const SITE = location.pathname.replace(/index\.html$/, "");

/**
 * Resolves to nothing if storage is full or barred.
 * @param {IDBTransactionMode} mode @param {(table: IDBObjectStore) => IDBRequest} ask
 */
const inTable = (mode, ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("starbattle3d-last-link", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const request = ask(database.transaction(TABLE, mode).objectStore(TABLE));
      database.close();
      return new Promise((resolve) => {
        request.onsuccess = request.onerror = () => resolve(request.result);
      });
    })
    .catch(() => {});

/**
 * Another engine's records may not suit this page. Its files have other names.
 * @param {EngineRecord} engine @param {string} link
 */
const stampOf = (engine, link) => JSON.stringify([engine, link]);

/** @param {EngineRecord} engine @param {string} link @returns {Promise<LastLink | null>} */
export async function recallLink(engine, link) {
  const kept = await inTable("readonly", (table) => table.get(SITE));
  return kept?.stamp === stampOf(engine, link) ? kept : null;
}

/** @param {EngineRecord} engine @param {LastLink} last */
export function keepLink(engine, last) {
  const stamp = stampOf(engine, last.opened.puzzle.link);
  inTable("readwrite", (table) => table.put({ ...last, stamp }, SITE));
}
