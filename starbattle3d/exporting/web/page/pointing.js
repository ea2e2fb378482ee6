// Draws what a hint's page points at, as drawing/pointing.py does.

export function showHint(picture, { areas, ties, ringed, aim, concluded, glyphs }) {
  const involved = new Set([
    ...ringed,
    ...areas.flatMap((area) => area.cells),
    ...ties.flatMap((tie) => tie.cells),
    ...picture.verdict.lit,
  ]);
  const fine = picture.art.buttons.length > 0;
  picture.tint((cell) => !involved.has(cell) && !picture.art.solid[cell], picture.colours.FADED);
  for (const { cells, line, style } of areas) {
    if (line === null) picture.outline(cells, picture.lineColour(style), fine ? 0.08 : 0.16, style);
    else picture.stripe(line, style, fine ? 0.09 : 0.14);
  }
  for (const tie of ties) picture.bands.push({ ...tie, strokes: tie });
  // With two candidates in it, a cell can be shown without giving the step away.
  if (fine) picture.fill(aim, picture.colours.AIMED);
  picture.fill(
    concluded,
    picture.plain ? picture.colours.CONCLUDED : picture.colours.CONCLUDED_GREEN,
  );
  picture.pointed.push(...glyphs);
}
