// Divides the canvas between the solid and its net.

const MAIN_SHARE = 0.56;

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
