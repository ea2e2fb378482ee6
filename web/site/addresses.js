// What an address names. addresses.py gives the addresses out.

export function addressNow() {
  try {
    return decodeURI(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/**
 * Returns the entry that has this id, this piece of an identity, or this one of the `numbers`.
 * @template {{address: string, identity: string, number?: number}} Item
 * @param {string} address
 * @param {Item[]} entries
 * @param {string[]} numbers
 */
export function entryAt(address, entries, numbers) {
  if (/^\d+$/.test(address)) {
    const same = entries.filter(({ identity }) => identity === numbers[Number(address) - 1]);
    return same.find(({ number }) => number === Number(address)) ?? same[0];
  }
  return entries.find(
    (entry) => address === entry.address || address === `p-${entry.identity.slice(0, 10)}`,
  );
}

/** @param {string} address */
export const needsEngine = (address) => /^(p=|test=|(new|edit)(\/|$)|open$)/.test(address);

/** @param {string} address */
export const goTo = (address) => location.assign(`#${encodeURI(address)}`);

/**
 * Says why an address opens nothing.
 * @param {string} address @param {string[]} numbers
 */
export function absenceOf(address, numbers) {
  if (needsEngine(address))
    return `Opening a link, and making or designing a puzzle, need the engine, which this page lacks.
Use a site that was written with “starbattle3d site --engine”, or the desktop program.`;
  const number = /^(?:print\/)?(\d+)$/.exec(address)?.[1];
  return number && Number(number) - 1 in numbers
    ? `Puzzle ${Number(number)} is no longer in this collection.`
    : `There is nothing at “${address.slice(0, 80)}” in this collection.`;
}
