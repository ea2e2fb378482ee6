// A site's page names its edition and its engine's files, as document.py writes them.

/**
 * Returns these names, with the edition first. Any other page has none.
 * @param {string} html
 */
export const namesIn = (html) =>
  /<meta name="edition" content="([\w ./-]+)"/.exec(html)?.[1].split(" ");

/**
 * Whether a part's script was written for this edition. See `Site.completed`.
 * @param {string} script @param {string} edition
 */
export const isOfEdition = (script, edition) => script.endsWith(`edition = "${edition}";\n`);
