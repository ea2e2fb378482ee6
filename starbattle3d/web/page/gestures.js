// Turns the mouse and fingers into clicks, strokes and movements of the camera.

const LONG_PRESS_MS = 450;
// How far a press may wander and still be a click.
const SLACK = { mouse: 5, touch: 10 };
const CLICK_OF_BUTTON = [0, 2, 1];

export function listen(canvas, player) {
  const { view } = player;
  const pointers = new Map();
  let press = null;
  const at = (event) => [event.offsetX, event.offsetY];
  const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  function pinch(from, to, other) {
    view.camera.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    const factor = Math.max(1, gap(to, other)) / Math.max(1, gap(from, other));
    view.camera.zoomAt(factor, (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
  }

  function drag(from, to) {
    if (press.kind === 1) {
      press.stroke ??= player.stroke(press.start);
      // A fast stroke must not jump over cells.
      const steps = Math.ceil(gap(from, to) / 8);
      for (let i = 1; i <= steps; i++)
        press.stroke(from.map((v, k) => v + ((to[k] - v) * i) / steps));
    } else if (press.kind === 2) view.camera.pan(to[0] - from[0], to[1] - from[1]);
    else view.camera.drag(to[0] - from[0], to[1] - from[1]);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at(event));
    clearTimeout(press?.timer);
    const kind = event.shiftKey || event.ctrlKey ? 1 : CLICK_OF_BUTTON[event.button];
    press = { start: at(event), kind: kind ?? 0, spent: pointers.size > 1 || kind === undefined };
    if (event.pointerType === "mouse" || press.spent) return;
    press.timer = setTimeout(() => {
      press.spent = true;
      player.click(press.start, 1);
    }, LONG_PRESS_MS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), at(event)];
    if (!from) return player.hover(to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    else if (press.moved || gap(press.start, to) > (SLACK[event.pointerType] ?? SLACK.touch)) {
      clearTimeout(press.timer);
      press.moved = true;
      drag(from, to);
    } else return;
    pointers.set(event.pointerId, to);
    view.redraw();
  });

  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      clearTimeout(press.timer);
      if (type === "pointerup" && !press.spent && !press.moved)
        player.click(press.start, press.kind);
    });
  }

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") player.hover(null);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as a wheel with Ctrl, in small steps.
      const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015;
      view.camera.zoomAt(Math.exp(-event.deltaY * rate), ...at(event));
      view.redraw();
    },
    { passive: false },
  );
}
