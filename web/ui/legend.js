// The key to the lines that a hint draws, as viewer/widgets/legend.py.

/**
 * Makes a list item for each row, which is a style of line and its meaning.
 * @param {KeyRow[]} rows @param {Art} art
 */
export function keyItems(rows, { palette, dashes }) {
  return rows.map(([style, meaning]) => {
    const [item, sample] = ["li", "i"].map((tag) => document.createElement(tag));
    item.append(meaning);
    if (style === null) return item;
    const colour = `rgb(${palette.LINES[style % palette.LINES.length]})`;
    const stops = dashes[style % dashes.length].map(
      ([from, to]) => `transparent 0 ${100 * from}%, ${colour} 0 ${100 * to}%`,
    );
    sample.style.backgroundImage = `linear-gradient(to right, ${stops}, transparent 0)`;
    item.prepend(sample);
    return item;
  });
}
