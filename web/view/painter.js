// Keeps one stage's meshes in the renderer, remakes only those that change, and draws them.
import { EndlessCamera } from "./camera/endless.js";
import { HemispheresCamera } from "./camera/hemispheres.js";
import { Decals } from "./decals.js";
import { Edges } from "./edges.js";
import { finelyCut } from "./globe_mesh.js";

const SQUARE_ON = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export class Painter {
  /** @param {import("./renderer.js").Renderer} renderer @param {Stage} stage */
  constructor(renderer, stage) {
    this.renderer = renderer;
    this.stage = stage;
    const placement = stage.placement.globe ? finelyCut(stage.placement) : stage.placement;
    this.placement = placement;
    this.load("cells", placement);
    if (placement.globe) this.load("rim", placement.globe.outline);
    /** @type {ColouredPicture | null} The picture whose meshes are loaded. */
    this.picture = null;
  }

  /** @param {string} name @param {Mesh} mesh */
  load(name, mesh) {
    this.renderer.load(`${this.stage.name} ${name}`, mesh);
  }

  /** @param {string} name @param {Manner} manner */
  draw(name, manner) {
    this.renderer.draw(`${this.stage.name} ${name}`, manner);
  }

  /** @param {ColouredPicture} picture */
  update(picture) {
    const { camera, placement } = this.stage;
    const { borders } = picture.art;
    if (borders !== this.picture?.art.borders) {
      this.load("grid", new Edges(this.placement, borders, false));
      this.load("borders", new Edges(this.placement, borders, true));
    }
    if (picture !== this.picture) {
      const [{ pointPlaces }, { cells }] = [this.placement, placement];
      const colours = new Float32Array(3 * pointPlaces.length);
      for (const [i, place] of pointPlaces.entries())
        colours.set(picture.fills[cells[place]], 3 * i);
      this.load("cells", { colours });
    }
    // Glyphs stay upright while the board moves under them.
    const upright = picture.glyphs.some((layer) => layer.upright && layer.cells.length);
    const attitude = camera.slide ?? (upright && !placement.globe && camera.axes[1]);
    if (picture !== this.picture || attitude !== this.attitude)
      this.load("decals", new Decals(picture, this.stage));
    this.picture = picture;
    this.attitude = attitude;
  }

  /** @param {ColouredPicture} picture @param {boolean} clipped */
  paint(picture, clipped) {
    this.update(picture);
    const { camera, placement } = this.stage;
    const [{ flat, hollow }, { grid, border }] = [placement, picture.setting];
    const disc = placement.disc?.radius;
    this.renderer.aim(camera, clipped);
    if (camera instanceof HemispheresCamera) return this.paintDiscs(camera, picture);
    const shifts = camera.repeats();
    // On a closed solid, a border would otherwise stick out beyond the corners.
    const trimmed = !flat && !hollow && placement.faces.length === 1;
    const manners = {
      cells: { shaded: !flat, hollow },
      grid: { colour: grid, trimmed },
      decals: { thin: true },
      borders: { colour: border, trimmed },
    };
    for (const [name, manner] of Object.entries(manners))
      for (const shift of shifts) this.draw(name, { ...manner, shift, disc });
    if (!(camera instanceof EndlessCamera)) return;
    // The borders round the window stay clear.
    const margin = placement.edges.radii[1] * placement.radii[0];
    this.fadeBeyond(camera.window.map((side) => (side ? side / 2 + margin : Infinity)));
  }

  /**
   * Fades all that has been drawn outside the window, which reaches this far from its middle.
   * @param {Point} reach
   */
  fadeBeyond(reach) {
    const { camera, placement } = this.stage;
    const far =
      camera.radius +
      Math.max(...camera.size) * camera.unitsAPixel +
      2 * Math.hypot(...camera.extent);
    const points = [reach.map((half) => Math.min(half, far)), [far, far]].flatMap(([x, y]) =>
      CORNERS.flatMap(([right, up]) => [
        camera.centre[0] + right * x,
        camera.centre[1] + up * y,
        0,
      ]),
    );
    const triangles = [0, 1, 2, 3].flatMap((a) => [
      a,
      a + 4,
      (a + 1) % 4,
      a + 4,
      ((a + 1) % 4) + 4,
      (a + 1) % 4,
    ]);
    this.load("veil", { points, triangles });
    this.draw("veil", { shift: camera.windowShift, opacity: placement.veilOpacity });
  }

  /** @param {HemispheresCamera} camera @param {ColouredPicture} picture */
  paintDiscs(camera, { setting: { grid, border } }) {
    for (const disc of [0, 1]) {
      const manner = { globe: camera.globe, shift: camera.placeOf(disc) };
      this.renderer.look(camera.axesOf(disc), [0, 0, 0]);
      this.draw("cells", manner);
      this.draw("grid", { ...manner, colour: grid, stroked: true });
      this.draw("decals", manner);
      this.draw("borders", { ...manner, colour: border, stroked: true });
      this.renderer.look(SQUARE_ON, [0, 0, 0]);
      this.draw("rim", { colour: grid, shift: manner.shift });
    }
  }
}
