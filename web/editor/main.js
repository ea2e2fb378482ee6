// The editor's own bundle, which a site with the engine loads for the address #edit.

import { EditScreen } from "./screen.js";
import sheetsStyle from "./sheets/style.css" with { type: "text" };
import editorStyle from "./style.css" with { type: "text" };

// The page's policy allows no further style elements.
const style = new CSSStyleSheet();
style.replaceSync(sheetsStyle + editorStyle);
document.adoptedStyleSheets.push(style);

/** @type {EditScreen} There is only ever one, since a browser has few WebGL contexts to give. */
let editor;

/** @param {import("./screen.js").Visit} visit */
export function openEditor(visit) {
  editor ??= new EditScreen();
  // The editor is exposed for tests and for the browser's console.
  Object.assign(window, { editor });
  return editor.enter(visit);
}
