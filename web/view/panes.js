// Divides the canvas between the solid and its net, and chooses which of them to show at first.

const MAIN_SHARE = 0.56;
// The least width in pixels of a cell that is comfortable to tap, and to click.
const [FINGER_CELL, MOUSE_CELL] = [36, 18];

/**
 * As drawing/camera/panes.py: two views lie whichever way lets them be drawn larger.
 * @param {Stage[]} stages @param {Box} room
 */
export function boxesFor(stages, { left, top, width, height }) {
  if (stages.length < 2) return [{ left, top, width, height }];
  const [x, y] = [Math.round(MAIN_SHARE * width), Math.round(MAIN_SHARE * height)];
  const beside = [
    { left, top, width: x, height },
    { left: left + x, top, width: width - x, height },
  ];
  const stacked = [
    { left, top, width, height: y },
    { left, top: top + y, width, height: height - y },
  ];
  /** @param {Box[]} boxes */
  const scale = (boxes) =>
    boxes.reduce((product, box, i) => {
      const [across, down] = stages[i].camera.extent;
      return product * Math.min((box.width * down) / across, box.height);
    }, 1);
  return scale(stacked) > scale(beside) ? stacked : beside;
}

/** @param {Box} box @param {Point} point */
export function boxHolds({ left, top, width, height }, [x, y]) {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/**
 * The width in pixels of a stage's smaller cells, when the whole of it is in a box.
 * @param {Stage} stage @param {Box} box
 */
function cellWidth({ camera, placement, places }, box) {
  const radius = placement.radii.slice(0, places.length).sort()[places.length >> 2];
  return radius * Math.min(box.width / camera.extent[0], box.height / camera.extent[1]);
}

/**
 * Both views if the cells of both are large enough, and otherwise the better one alone.
 * @param {Record<string, Stage>} stages @param {Box} room
 */
export function fittingViews({ solid, net }, room) {
  const least = matchMedia("(pointer: coarse)").matches ? FINGER_CELL : MOUSE_CELL;
  const [main, side] = boxesFor([solid, net], room);
  if (Math.min(cellWidth(solid, main), cellWidth(net, side)) >= least) return "solid+net";
  const width = cellWidth(solid, room);
  return width >= least || width >= cellWidth(net, room) ? "solid" : "net";
}
