// The types that the page's modules share. data/types.d.ts has those of the data that Python sends.

type Play = import("./play/game.js").Play;
type Player = import("./ui/player.js").Player;
type Progress = import("./storage/progress.js").Progress;
type Tutor = import("./play/tutor.js").Tutor;
type Picture = import("./picture/picture.js").Picture;
type ColouredPicture = ReturnType<typeof import("./picture/schemes.js").recoloured>;
/** All that the view needs of a puzzle and of a picture, which the editor can give too. */
type ShownBoard = BoardRecord & Pick<Puzzle, "board" | "size">;
type ShownPicture = Pick<Picture, "fills" | "bands" | "glyphs" | "cursor"> & {
  art: BoardArt & Pick<PuzzleArt, "borders" | "shapes">;
  verdict: Pick<Verdict, "solved" | "filled">;
};
type Stage = import("./view/stage.js").Stage;
type Camera = import("./view/camera/camera.js").Camera;
type Verdict = ReturnType<typeof import("./play/rules.js").judge>;

/** The spots that are placed, and those that are crossed out. */
type Position = Set<number>[];
type State = [placed: Set<number>, crossed: Set<number>, notes: Set<string>];
type Attempt = [seconds: number, hints: number, recorded: boolean];
/** What a move flips, as `Change` in session/play/game.py. */
type Move = [
  placed: number[],
  crossed: number[],
  byHand?: number[],
  /** If the move starts a new attempt, whichever attempt is not being played. */
  other?: Attempt | null,
  notes?: string[],
  forced?: number[],
];
type Solve = { seconds: number; hints: number; day: string };
type TrialStart = Pick<Play, "placed" | "crossed" | "notes" | "historyIndex">;
type Note = { note: string; kind: string; cells: number[]; detail: string };

/** One puzzle's progress as it is stored, so these names never change. */
interface PlayRecord {
  version: number;
  history: Move[];
  /** The history index. */
  made: number;
  seconds: number;
  hints: number;
  /** Whether this attempt is among the solves. */
  recorded: boolean;
  solves: Solve[];
  /** When the last move was made, in milliseconds since 1970. */
  played: number;
  /** Records of this puzzle that went another way, and await the player's choice. */
  rivals: PlayRecord[];
}

interface Tally {
  spots: number[];
  least: number;
  most: number;
  owner: number;
  count: number;
  over: boolean;
  under: boolean;
}

type Click = "primary" | "secondary" | "middle";
type Bound = "exactly" | "at least" | "at most";
type ToolKind = "piece" | "mark" | "look" | "colour" | "dot" | "group" | "pin";
type PlayOptions = { followOn: boolean; oneButton?: boolean };

/** As session/events.py. */
type PlayEvent =
  | Clicked
  | { type: "Commanded"; command: string }
  | { type: "Pointed"; cell: number | null; by_keys?: boolean }
  | { type: "Held"; cell: number; on_strip?: boolean }
  | { type: "StrokeBegan"; cell: number; button?: number | null; on_strip?: boolean }
  | { type: "StrokeCrossed"; cells: number[] }
  | { type: "DigitTyped"; digit: number }
  | { type: "BoundChosen"; bound: Bound }
  | { type: "PinChosen"; pin: { cells: number[]; is_region?: boolean } };

interface Clicked {
  type: "Clicked";
  cell: number;
  click: Click;
  button?: number | null;
  rim_place?: [corner: number, onSide: boolean] | null;
  on_strip?: boolean;
  byFinger?: boolean;
}

/** Judges the moves of a play that is not stored. */
interface Guide {
  task?: Task;
  /** Returns the position to go to in place of the one that was asked for. */
  judge(play: Play, asked: Position): Position;
  /** Sets the position up, with `play.settle`. */
  begin?(play: Play): void;
  moved?(play: Play): void;
  /** Whether this piece may be placed now. */
  allows?(play: Play, spot: number): boolean;
  refuseTrial?(): void;
  /** What the card shows whenever nothing else is open. */
  explanation?(play: Play): Explanation;
  /** Takes the place of a hint, unless it returns false. */
  help?(): boolean;
}

/** What the card shows. The last page may `offer` something to `accept`. */
interface Explanation {
  pages: Page[];
  offer?: string;
  accept?: () => void;
  actions?: Button[];
  groups?: { cells: number[]; number: number }[];
  /** The card has no button to close it. */
  lasting?: boolean;
  warning?: boolean;
  /** The play that a hint is about. */
  seenFrom?: Play;
  otherPlay?: Play | null;
}
/** A stored hint is `loose` if it is not a step from the very position on the board. */
type Hint = Explanation & { goBack?: () => void; loose?: boolean };
type QuestionKind = "hint" | "check" | "solution";
/** A puzzle's tutor, and whether its progress is kept. */
type OpenOptions = { tutor?: Tutor | null; kept?: boolean };

/** The lists are of spots, except for `refused` and `singledOut`, which are of cells. */
interface Page {
  title?: string;
  text: string;
  glossary?: string;
  next?: string;
  success?: boolean;
  /** The text asks for one of the tools. */
  namesTool?: boolean;
  /** The camera stays where it is. */
  still?: boolean;
  /** How pieces are drawn, if not as in the stored solve. */
  looks?: Looks[];
  key?: KeyRow[];
  areas?: Area[];
  tags?: [cell: number, text: string, shift: Point | null][];
  ways?: WayPictures;
  fullLines?: number[];
  fullRegions?: number[][];
  aim?: number[];
  known?: number[];
  ringed?: number[];
  placed?: number[];
  crossed?: number[];
  concluded?: number[];
  wrong?: number[];
  refused?: number[];
  singledOut?: number[];
}

interface Button {
  label: string;
  run: () => unknown;
  id?: string;
  icon?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
  swatch?: Colour;
}
type Child = Node | string | false | 0 | null | undefined;
type GalleryScreen = { title: string; content: Node[] };

interface Band {
  strokes: Strokes;
  colour: Colour;
  width: number;
  only?: (cell: number, index: number) => boolean;
  inset?: number;
  dashes?: number[][];
}
type Aids = { automatic?: boolean; conflicts?: boolean; chosen?: Iterable<number> };

/** x and y. On the screen they are CSS pixels of the canvas. */
type Point = number[];
type Vector = number[] | Float32Array;
type Box = { left: number; top: number; width: number; height: number };
/** Brings its `focus` to the centre of a disc, and then multiplies by `turn`. */
type Slide = { focus: Point; turn: Point };
type Pose = { axes: number[][]; zoom: number; shift: Point; slide?: Slide };
type ViewState = Record<string, Pose>;
type Mesh = Partial<Record<"points" | "colours" | "normals" | "triangles", Vector>>;

interface Manner {
  shift?: Point;
  disc?: number;
  colour?: Colour;
  shaded?: boolean;
  hollow?: boolean;
  thin?: boolean;
  trimmed?: boolean;
  opacity?: number;
  globe?: Placement["globe"];
  stroked?: boolean;
}

/** What is under a point of the screen. */
interface Hit {
  cell: number;
  /** Where in the cell, in the terms of a glyph's offset. */
  x: number;
  y: number;
  /** The nearest side, and the side that begins at the nearest corner, in `art.sides`. */
  side: number;
  corner: number;
  /** How far away those are, in radii of the cell. */
  sideGap: number;
  cornerGap: number;
}
