// Draws a net: the faded copies that are on show, then its own cells, then the letters of seams.
import { Painter } from "./painter.js";

export class NetPainter {
  /**
   * @param {import("./renderer.js").Renderer} renderer
   * @param {import("./net_stage.js").NetStage} stage
   */
  constructor(renderer, stage) {
    /** @param {string} name @param {(place: number) => boolean} kept */
    this.painterOf = (name, kept) => new Painter(renderer, stage.part(name, kept));
    this.stage = stage;
    this.copied = "";
    this.own = this.painterOf("net", (place) => stage.isOwn(place));
  }

  /** @param {ColouredPicture} picture @param {boolean} clipped */
  paint(picture, clipped) {
    const { stage, own } = this;
    const copied = `${[...stage.copied]}`;
    if (copied && copied !== this.copied)
      this.copies = this.painterOf("copies", (place) => stage.isShownCopy(place));
    this.copied = copied;
    if (copied) {
      this.copies.paint(picture, clipped);
      this.copies.fadeBeyond([0, 0]);
    }
    own.paint(picture, clipped);
    for (const { label } of stage.seams) {
      own.load("label", label);
      own.draw("label", {});
    }
  }
}
