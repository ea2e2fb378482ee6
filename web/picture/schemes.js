// The choice of a colour scheme. A picture is composed in daylight, and a scheme recolours it.
import { storedText, storeText } from "../storage/local.js";
import { mix } from "./picture.js";

// A fill whose channels differ by this much is wholly vivid.
const VIVID = 70;
const COLOURS_KEY = "starbattle3d-colours";
const DARK_SYSTEM = matchMedia("(prefers-color-scheme: dark)");

/**
 * As drawing/schemes.py. Grey fills have one filter, and vivid ones have one for each hue.
 * @param {ShownPicture} picture @param {string} name
 */
export function recoloured(picture, name) {
  const { art, fills, bands, glyphs, verdict } = picture;
  const { setting, filters, pens } = art.schemes[name][verdict.solved ? "solved" : "playing"];
  /** @param {Colour} fill */
  const filtered = (fill) => {
    const [[grey, wheel], [red, green, blue]] = [filters, fill];
    const hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI);
    const [place, chroma] = [(hue + 1) * wheel.length, Math.max(...fill) - Math.min(...fill)];
    const [from, to] = [0, 1].map((step) => wheel[(Math.floor(place) + step) % wheel.length]);
    const filter = mix(grey, mix(from, to, place % 1), Math.min(chroma / VIVID, 1));
    return fill.map((value, i) => Math.min(255, value * filter[i]));
  };
  /** @template {{colour: Colour}} Layer @param {Layer} layer */
  const penned = (layer) => ({ ...layer, colour: pens[`${layer.colour}`] ?? layer.colour });
  return {
    art,
    setting,
    fills: filters ? fills.map(filtered) : fills,
    bands: bands.map(penned),
    glyphs: glyphs.map(penned),
  };
}

export class Colours {
  /**
   * `changed` is called whenever the scheme may have changed, in this tab or in another.
   * @param {() => void} changed
   */
  constructor(changed) {
    this.changed = changed;
    this.recall();
    DARK_SYSTEM.addEventListener("change", () => this.apply());
    addEventListener("storage", ({ key }) => {
      if (key !== COLOURS_KEY) return;
      this.recall();
      this.apply();
    });
    this.markPage();
  }

  recall() {
    this.chosen = storedText(COLOURS_KEY);
  }

  /** The scheme in use: the player's choice, or else the system's. */
  get name() {
    if (["light", "paper", "dusk", "night"].includes(this.chosen)) return this.chosen;
    return DARK_SYSTEM.matches ? "night" : "light";
  }

  get dark() {
    return ["dusk", "night"].includes(this.name);
  }

  /**
   * Takes a scheme's name, or "system".
   * @param {string} name
   */
  choose(name) {
    this.chosen = name;
    storeText(COLOURS_KEY, name);
    this.apply();
  }

  /** Style sheets can use `light-dark()`, or select on `[data-theme="dark"]`. */
  markPage() {
    const { dataset, style } = document.documentElement;
    dataset.theme = style.colorScheme = this.dark ? "dark" : "light";
  }

  apply() {
    this.markPage();
    this.changed();
  }
}
