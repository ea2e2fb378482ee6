// The screen that shows a puzzle's sheet, of which only the pages are printed.

import { offerFile } from "../storage/progress_file.js";
import { actionButton, linkTo, tag } from "../ui/markup.js";
import { topBar } from "./gallery.js";

/**
 * @param {string} title
 * @param {Entry} entry
 * @param {string} back
 * @param {{pages: PrintedPage[]}} sheet
 */
export function sheetScreen(title, entry, back, { pages }) {
  /** @param {PrintedPage} page @param {number} index */
  const image = ({ svg, sideways }, index) =>
    tag(`img.paper.${sideways ? "sideways" : "upright"}`, {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt: `Page ${index + 1} of the sheet`,
    });
  function save() {
    for (const [index, { svg }] of pages.entries()) {
      const name = `puzzle-${entry.address}${index ? `-page${index + 1}` : ""}.svg`;
      offerFile(name, "image/svg+xml", svg);
    }
  }
  const actions = [
    actionButton("Print", () => print()),
    actionButton("Save as SVG", save),
    linkTo(entry.address, "chip", "Play"),
  ];
  const content = [topBar(title, back), tag("div.tabs", {}, actions), ...pages.map(image)];
  return { title, content };
}
