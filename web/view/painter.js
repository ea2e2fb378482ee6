// Keeps one stage's meshes in the renderer, remakes only those that change, and draws them.
import { Decals } from "./decals.js";
import { Edges } from "./edges.js";

export class Painter {
  constructor(renderer, stage, borders) {
    Object.assign(this, { renderer, stage });
    const { placement } = stage;
    this.load("cells", placement);
    this.load("grid", new Edges(placement, borders, false));
    this.load("borders", new Edges(placement, borders, true));
    if (placement.disc) this.load("rim", placement.disc.rim);
    if (placement.veil) for (const name of ["veil", "labels"]) this.load(name, placement[name]);
  }

  load(name, mesh) {
    this.renderer.load(`${this.stage.name} ${name}`, mesh);
  }

  draw(name, manner) {
    this.renderer.draw(`${this.stage.name} ${name}`, manner);
  }

  update(picture) {
    const { camera, placement } = this.stage;
    if (picture !== this.picture) {
      const { pointPlaces, cells } = placement;
      const colours = new Float32Array(3 * pointPlaces.length);
      for (const [i, place] of pointPlaces.entries())
        colours.set(picture.fills[cells[place]], 3 * i);
      this.load("cells", { colours });
    }
    // Glyphs stay upright while the board moves under them.
    const upright = picture.glyphs.some((layer) => layer.upright && layer.cells.length);
    const attitude = camera.slide ?? (upright && camera.axes[1]);
    if (picture !== this.picture || attitude !== this.attitude)
      this.load("decals", new Decals(picture, this.stage));
    Object.assign(this, { picture, attitude });
  }

  paint(picture, clipped) {
    this.update(picture);
    const { camera, placement } = this.stage;
    const [{ flat, hollow, veil }, { grid, border }] = [placement, picture.setting];
    const disc = placement.disc?.radius;
    this.renderer.aim(camera, clipped);
    if (disc) this.draw("rim", { colour: grid });
    const shifts = camera.repeats();
    for (const [name, manner] of [
      ["cells", { shaded: !flat, hollow }],
      ["grid", { colour: grid }],
      ["decals", { thin: true }],
      ["borders", { colour: border }],
    ])
      for (const shift of shifts) this.draw(name, { ...manner, shift, disc });
    if (!veil) return;
    this.draw("veil", { shift: camera.windowShift, opacity: veil.opacity });
    this.draw("labels", { shift: camera.windowShift });
  }
}
