// Paints a unit's placements, which drawing/ways.py laid out, as viewer/widgets/way_pictures.py does.

/**
 * Makes a small canvas for each way.
 * @param {WayPictures} pictures @param {Art} art
 */
export function wayCanvases([width, height, tiles, ways], { palette, shapes }) {
  return ways.map(([stamps, fails], index) => {
    const canvas = document.createElement("canvas");
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    canvas.style.width = `${width}px`;
    canvas.role = "img";
    canvas.ariaLabel = `Way ${index + 1}${fails ? ", which fails" : ""}`;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    /** @param {Point[][]} outlines @param {string} fill @param {Colour} [stroke] */
    const paint = (outlines, fill, stroke) => {
      const path = new Path2D(outlines.map((points) => `M${points.join(" ")}Z`).join(""));
      pen.fillStyle = fill;
      pen.fill(path, "evenodd");
      if (!stroke) return;
      pen.strokeStyle = `rgb(${stroke})`;
      pen.stroke(path);
    };
    const frame = [0, 1, 2, 3].map((i) => [i % 3 ? width : 0, i < 2 ? 0 : height]);
    paint([frame], `rgb(${palette.FADED})`);
    for (const [outline, fill, inUnit] of [...tiles].reverse())
      paint([outline], `rgb(${fill})`, inUnit ? palette.LINES[0] : palette.GRID);
    for (const [shape, colour, x, y, size] of stamps) {
      const { points, triangles } = shapes[shape];
      const corners = [...triangles].map((i) => [
        x + size * points[2 * i],
        y - size * points[2 * i + 1],
      ]);
      const outlines = corners.flatMap((_, i) => (i % 3 ? [] : [corners.slice(i, i + 3)]));
      paint(outlines, `rgb(${colour})`);
    }
    pen.lineWidth = 2;
    if (fails) paint([frame, [frame[1], frame[3]]], `rgba(${palette.TOO_MANY},0.2)`, palette.ERROR);
    return canvas;
  });
}
