// As drawing/camera/pose.py: slides a hyperbolic board through its disc. Complex numbers are pairs.
import { Camera } from "./camera.js";

// Nearer the rim than this, a drag of one pixel would move the board a long way.
const GRIP = 0.98;
// The view stays unless the cells would be this much larger, on average.
const WORTH_SLIDING = 1.25;
const ORIGIN = [0, 0];

/** @param {Point} z */
const modulus = ([x, y]) => Math.hypot(x, y);
/** @param {Point} z */
const phase = ([x, y]) => Math.atan2(y, x);
/** @param {number} length @param {number} angle */
const polar = (length, angle) => [length * Math.cos(angle), length * Math.sin(angle)];
/** @param {Point} z */
const opposite = ([x, y]) => [-x, -y];
/** @param {Point} z @param {number} angle */
const rotated = (z, angle) => polar(modulus(z), phase(z) + angle);
/**
 * 1 + conj(a) z
 * @param {Point} a @param {Point} z
 */
const divisor = ([a, b], [x, y]) => [1 + a * x + b * y, a * y - b * x];

/**
 * The motion of the disc that takes its centre to `goal`.
 * @param {Point} goal @param {Point} z
 */
function fromCentre(goal, z) {
  const [above, below] = [[z[0] + goal[0], z[1] + goal[1]], divisor(goal, z)];
  return polar(modulus(above) / modulus(below), phase(above) - phase(below));
}

/** @param {Slide} slide @param {Point} z */
const slidImage = ({ focus, turn }, z) => rotated(fromCentre(opposite(focus), z), phase(turn));
/** @param {Slide} slide @param {Point} z */
const slidSource = ({ focus, turn }, z) => fromCentre(focus, rotated(z, -phase(turn)));
/** @param {Slide} slide @param {Point} z */
const slidScale = ({ focus }, z) =>
  (1 - modulus(focus) ** 2) / modulus(divisor(opposite(focus), z)) ** 2;
/** @param {Slide} slide @param {Point} z */
const centredOn = (slide, z) => carriedSlide(slide, slidImage(slide, z), ORIGIN);

/**
 * The slide followed by the one that moves `start` to `end` along a geodesic.
 * @param {Slide} slide @param {Point} start @param {Point} end
 */
function carriedSlide(slide, start, end) {
  const step = opposite(fromCentre(opposite(start), end));
  /** @param {Point} z */
  const back = (z) =>
    slidSource(slide, fromCentre(start, fromCentre(step, fromCentre(opposite(start), z))));
  const focus = back(ORIGIN);
  return { focus, turn: polar(1, -phase(fromCentre(opposite(focus), back([0.5, 0])))) };
}

/** @param {Slide} from @param {Slide} to @param {number} share */
export function slideBetween(from, to, share) {
  const way = fromCentre(opposite(from.focus), to.focus);
  const part = polar(Math.tanh(share * Math.atanh(modulus(way))), phase(way));
  const turn = rotated(from.turn, share * phase(rotated(to.turn, -phase(from.turn))));
  return { focus: fromCentre(from.focus, part), turn };
}

export class DiscCamera extends Camera {
  /** @param {Placement} placement */
  constructor(placement) {
    super(placement);
    this.disc = placement.disc;
    this.outline = placement.edges.points;
    this.unslid = this.slidExtent();
    /** @type {WeakMap<Slide, Point>} */
    this.reaches = new WeakMap();
  }

  /**
   * The board fills the view, however it is slid.
   * @override
   */
  get reach() {
    const { reaches, slide, extent, unslid } = this;
    if (!reaches.has(slide))
      reaches.set(
        slide,
        this.slidExtent().map((half, axis) => (half * extent[axis]) / unslid[axis]),
      );
    return reaches.get(slide);
  }

  /** How far the slid board reaches from the centre of the unit disc, along each axis. */
  slidExtent() {
    let [wide, tall] = [0, 0];
    for (let i = 0; i < this.outline.length; i += 3) {
      const [x, y] = slidImage(this.slide, this.inDisc([this.outline[i], this.outline[i + 1]]));
      [wide, tall] = [Math.max(wide, Math.abs(x)), Math.max(tall, Math.abs(y))];
    }
    return [wide, tall];
  }

  /** @override */
  reset() {
    super.reset();
    this.slide = { focus: ORIGIN, turn: [1, 0] };
  }

  /** @override */
  get pose() {
    return { ...super.pose, slide: this.slide };
  }

  /** @param {Point} point */
  inDisc(point) {
    return [point[0] / this.disc.radius, point[1] / this.disc.radius];
  }

  /** @param {Point} z @param {number} height */
  outOfDisc([x, y], height) {
    return [x * this.disc.radius, y * this.disc.radius, height];
  }

  /**
   * Slides the point that is `held` on the screen, or else the middle.
   * @param {number} dx @param {number} dy @override
   */
  drag(dx, dy) {
    const from = this.held ?? this.middle;
    const to = [from[0] + dx, from[1] + dy];
    this.held &&= to;
    let [start, end] = [from, to].map((point) => this.inDisc(super.ray(point)[0]));
    if (Math.max(modulus(start), modulus(end)) > GRIP) {
      const way = [end[0] - start[0], end[1] - start[1]];
      [start, end] = [ORIGIN, polar(Math.tanh(Math.min(modulus(way), 2)), phase(way))];
    }
    const [slide, { reach }] = [carriedSlide(this.slide, start, end), this.disc];
    const strays = modulus(slide.focus) > reach;
    this.slide = strays ? centredOn(slide, polar(reach, phase(slide.focus))) : slide;
  }

  /**
   * Centres some weighted points, if that makes them clearly larger.
   * @param {Point[]} points @param {number[]} weights
   */
  slideTo(points, weights) {
    const zs = points.map((point) => this.inDisc(point));
    /** @param {(z: Point) => number} value */
    const total = (value) => zs.reduce((sum, z, i) => sum + weights[i] * value(z), 0);
    // The mean is taken on the hyperboloid, where it is the same from every viewpoint.
    const mass = total((z) => (1 + modulus(z) ** 2) / (1 - modulus(z) ** 2));
    const klein = [0, 1].map((i) => total((z) => (2 * z[i]) / (1 - modulus(z) ** 2)) / mass);
    const stretch = 1 + Math.sqrt(Math.max(1e-16, 1 - modulus(klein) ** 2));
    const goal = centredOn(this.slide, [klein[0] / stretch, klein[1] / stretch]);
    const gain = total((z) => Math.log(slidScale(goal, z) / slidScale(this.slide, z)));
    if (gain <= total(() => Math.log(WORTH_SLIDING))) return;
    super.reset();
    this.slide = goal;
  }

  /** @param {Point} point @override */
  twist(point) {
    const { focus, turn } = this.slide;
    return phase(turn) - 2 * phase(divisor(opposite(focus), this.inDisc(point)));
  }

  /** @param {Point} point @override */
  pixelsAUnit(point) {
    return slidScale(this.slide, this.inDisc(point)) / this.unitsAPixel;
  }

  /** @param {Point} point @override */
  project(point) {
    return super.project(this.outOfDisc(slidImage(this.slide, this.inDisc(point)), 0));
  }

  /** @param {Point} point @override */
  ray(point) {
    const [start, direction] = super.ray(point);
    return [this.outOfDisc(slidSource(this.slide, this.inDisc(start)), start[2]), direction];
  }
}
