// What the editor's calls send. starbattle3d/engine/editing/ writes all of it.

declare module "*.css" {
  const text: string;
  export default text;
}

/** As session/edit/events.py. One that names cells also names their `board`. */
type EditEvent = { type: string; [field: string]: unknown };

/** controls.py */
interface Control {
  kind: "button" | "switch" | "number" | "menu" | "list";
  label: string;
  /** A switch's or a number's event holds its present `value`. */
  event?: EditEvent;
  icon?: string;
  help?: string;
  pressed?: boolean | null;
  span?: number[];
  choices?: { label: string; chosen: boolean; outline: string; event: EditEvent }[];
  note?: string;
}

type Naming = "title" | "author" | "note";

/** controls.py and pictures.py */
interface EditParts {
  fills: Colour[];
  borders: Rows;
  bands: Band[];
  glyphs: GlyphLayer[];
  puzzle: Record<Naming | "game" | "gameTitle" | "preset" | "goal", string> & {
    longest: Record<Naming, number>;
  };
  verdict: { status: string; text: string; notes: string };
  palette: Control[];
  options: Control[];
  aims: Control[];
  more: Control[];
  rules: Control[];
  tool: { help: string; draws: boolean; onEdges: boolean; followsPointer: boolean };
  toolCommands: string[];
  message: { text: string; warning: boolean; closable: boolean; buttons: Control[] } | null;
  working: boolean;
  conditions: string[];
  checked: string[];
  toolEvents: EditEvent[];
}

/** sitting.py */
interface EditReply {
  lost?: boolean;
  number: number;
  mark: number;
  board?: ShownBoard;
  shapes: Record<string, Shape>;
  parts: Partial<EditParts>;
  drafts: import("./drafts/drafts.js").Changes | null;
  hasWork: boolean;
}

/** A stroke so far, as `Stroke` in editor/spec.py. */
interface Ink {
  cells: number[];
  secondary: boolean;
  side: number | null;
  vertices: number[];
}

type NamedThing = { name: string; title: string };
