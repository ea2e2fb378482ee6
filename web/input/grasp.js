// Keeps a gesture in the view in which it began, so that gestures need not know of the two views.

// How far a press may wander, in pixels, and still choose a place.
const STILL = 10;

export class Grasp {
  /** @param {import("../view/view.js").View} view */
  constructor(view) {
    const { canvas } = view;
    const fingers = new Set();
    /** @type {Stage | null} The stage that is being handled. */
    this.stage = null;
    /** @type {Point | null} */
    let press = null;
    /** @param {MouseEvent} event */
    const pointOf = ({ clientX, clientY }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    /** @param {MouseEvent} event */
    const take = (event) => {
      view.travel.halt();
      if (!fingers.size) this.stage = view.stageAt(pointOf(event));
    };
    const letGo = () => {
      if (fingers.size || !this.stage) return;
      this.stage.camera.held = null;
      this.stage = null;
    };
    // An event is captured before the gestures have it, and bubbles to the window after them.
    /**
     * @template {"wheel" | "pointerdown"} Type
     * @param {Type} type
     * @param {(event: HTMLElementEventMap[Type]) => void} act
     */
    const before = (type, act) =>
      canvas.addEventListener(type, (event) => view.stages && act(event), true);
    before("wheel", take);
    addEventListener("wheel", letGo);
    before("pointerdown", (event) => {
      if (event.isPrimary) fingers.clear();
      take(event);
      press = fingers.size ? null : pointOf(event);
      view.camera.held = press;
      fingers.add(event.pointerId);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(type, (event) => {
        if (!fingers.delete(event.pointerId)) return;
        const [x, y] = pointOf(event);
        const still = press && Math.hypot(x - press[0], y - press[1]) < STILL;
        const hit = still && this.stage?.name === "net" && this.stage.pick(press);
        if (hit) view.turnSolidTo(hit.cell);
        letGo();
      });
  }
}
