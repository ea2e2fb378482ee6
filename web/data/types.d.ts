// The data that Python sends. Each type names the module of exporting/html/ that writes it.

/** Red, green and blue, from 0 to 255. */
type Colour = number[];
/** Rows of numbers, one after another, as packing.py packs them. */
type Rows = Float32Array;

/** document.py */
type CommandTable = Record<
  string,
  { label: string; keys: string[]; icon: string; repeats: boolean; when: string }
>;

/** document.py. A spot is piece × size + cell. */
interface PuzzleRecord {
  identity: string;
  name: string;
  author: string;
  note: string;
  goal: string;
  rulesText: string;
  controls: [string, string][];
  pieces: string[];
  size: number;
  playable: number[];
  given: number[];
  rules: Rulebook;
  moves: { clicks: Record<string, number[]>; exclusive: number[][]; needed: number[][] };
  solve: StoredSolve | null;
  hintsShowMistakes: boolean;
  writing: Writing;
  art: PuzzleArt;
  board: `boards/${string}`;
  lesson?: Lesson;
  /** The data of its link, if the engine may help with it. */
  link?: string;
}

/** boards.py */
interface BoardRecord {
  art: BoardArt;
  placements: Placement[];
}

/** A puzzle joined to its board. */
interface Puzzle extends PuzzleRecord {
  art: Art;
  placements: Placement[];
}

type Art = PuzzleArt & BoardArt;
type Count = [spots: number[], least: number, most: number, owner: number];

/** games/rules/rulebook.py */
interface Rulebook {
  lines: Count[];
  regions: Count[];
  beams: Count[];
  numbers: Count[];
  apart: number[][];
  to_light: number[];
  sights: [clue: number, cells: number[], wanted: boolean, line: number][];
  totals: number[];
  faults: FaultWords;
  lacks: FaultWords;
}
type FaultWords = Record<string, [noun: string, what: string]>;

/** writing.py */
interface Writing {
  game: string;
  symbols: string[];
  starts: Rows;
  /** For each line, if some line of the board bends or is partly out of sight. */
  unrolling: { name: string; folds: number[] }[] | null;
  lineNames: string[];
  beamNames: string[];
  tints: Record<string, Colour>;
  trials: Colour[];
  dot: Colour;
  pin: Colour;
  pinnedRegion: Colour;
  automatic: GlyphLayer[];
  looks: Looks[];
}

/** artwork.py */
interface PuzzleArt {
  fills: Colour[];
  enamels: Colour[];
  rays: GlyphLayer[];
  borders: Rows;
  solid: boolean[];
  bricked: number[];
  buttons: [place: Point, reach: number][];
  fixed: GlyphLayer[];
  counts: GlyphLayer[][];
  lineNumbers: GlyphLayer[];
  numbers: Looks;
  pieces: Looks[];
  ends: (Strokes & { colour: Colour; width: number })[];
  labelPlaces: number[][][];
  shapes: Record<string, Shape>;
}
type Looks = Record<string, GlyphLayer[]>;

interface GlyphLayer {
  shape: string;
  cells: number[];
  colour: Colour;
  size: number;
  offset?: Point;
  upright?: boolean;
  shifts?: Point[];
  towards?: Point[];
}

/** boards.py */
interface BoardArt {
  palette: Record<string, Colour> & { LINES: Colour[]; POINTED_LINES: Colour[] };
  schemes: Record<string, { playing: Scheme; solved: Scheme }>;
  dashes: number[][][];
  /** The views that the board has. The first suits it best. */
  views: string[];
  stripes: (Strokes & { line: Rows; course: string })[];
  sides: Strokes & { across: number[]; vertices: Rows };
  links: (Strokes & { others: Rows }) | null;
}

interface Scheme {
  setting: Record<"sky_top" | "sky_bottom" | "grid" | "border", Colour>;
  filters: [number[], number[][]] | null;
  pens: Record<string, Colour>;
}

/** placement.py: a path in each of the cells, in the cell's own coordinates. */
interface Strokes {
  cells: number[];
  paths: Rows;
}

interface Shape {
  points: Rows;
  triangles: Rows;
}

/** placement.py: the solid, its net or its globe. A *place* shows a cell, or a copy of one. */
interface Placement extends Shape {
  name: string;
  flat: boolean;
  faces: number[];
  hollow: boolean;
  camera: {
    centre: number[];
    radius: number;
    distance: number;
    axes: number[][];
    extent: Point;
    mostZoom: number;
  };
  cells: Rows;
  normals: Rows;
  pointPlaces: Rows;
  edges: {
    points: Rows;
    normals: Rows;
    scales: Rows;
    radii: number[];
    numbers: Rows;
    places?: Rows;
  };
  radii: Rows;
  frames: Rows;
  axes: Rows;
  patches: Rows;
  disc?: { radius: number; reach: number };
  repeat?: { lap: Point; period: Point; mirror: Point[] | null; cellSize: number; corner: Point };
  globe?: { radius: number; cuts: number; rim: number; apart: number; outline: Shape };
  veilOpacity?: number;
  seams?: Seam[];
}

/** The pairs of cells that meet across a seam, and the letters and lines on its two lips. */
type Seam = { cells: number[][]; label: Shape & { colours: Rows } };

/** hints/records.py */
interface StoredSolve {
  solution: number[];
  steps: StoredStep[];
  areas: Area[];
  terms: Record<string, string>;
  looks: Looks[];
}

interface StoredStep {
  title: string;
  place?: number[];
  cross?: number[];
  shut?: number[];
  kept?: number[];
  some?: number[][];
  pages: StoredPage[];
  groups?: [cells: number[], number: number][];
}

interface StoredPage {
  text: (string | Gap)[];
  areas?: number[];
  key?: KeyRow[];
  ringed?: number[];
  skippable?: boolean;
  placed?: number[];
  crossed?: number[];
  concluded?: number[];
  tags?: [cell: number, text: string, shift: Point | null][];
  ways?: WayPictures;
  /** The spot that each way tries, if they all fail. */
  tries?: number[];
  fullLines?: number[];
  fullRegions?: number[][];
}
/** drawing/ways.py */
type WayPictures = [
  width: number,
  height: number,
  tiles: [outline: Point[], fill: Colour, inUnit: boolean][],
  ways: [stamps: Stamp[], fails: boolean][],
];
type Stamp = [shape: string, colour: Colour, x: number, y: number, size: number];
type Gap = [spots: number[], one: string, many: string];
type KeyRow = [style: number | null, meaning: string];

interface Area {
  cells: number[];
  style: number;
  line: number | null;
  shrinks?: boolean;
  clump?: boolean;
  label?: string;
  sides?: number[][];
}

/** course.py */
interface Lesson {
  id: string;
  moral: string;
  mouseWords: Record<string, string>;
  solution: number[];
  start: Moves;
  tasks: Task[];
}
type Moves = { place: number[]; cross: number[] };

interface Task {
  text: string;
  help: string;
  answers: Moves[];
  assisted: boolean;
  look: { areas: Area[]; key: KeyRow[] };
  helpLook: Task["look"];
}

/** catalogue.py. exporting/site/ adds `site`. */
interface CatalogueRecord {
  title: string;
  games: Record<string, string>;
  families: string[];
  levels: (string | null)[];
  numbers: string[];
  shelves: Omit<Shelf, "puzzles">[];
  puzzles: (Omit<Entry, "shelf"> & { shelf: number })[];
  site?: {
    edition: string;
    /** Whether its own puzzles have hints. */
    hints: boolean;
    engine?: EngineRecord;
    rota: number[][];
    tour: number[];
    lessons: { id: string; title: string; game: string }[];
  };
}

interface Shelf {
  game: string;
  address: string;
  title: string;
  rule: string | null;
  family: string;
  puzzles: Entry[];
}

interface Entry {
  address: string;
  identity: string;
  number: number;
  title: string;
  level: string | null;
  shelf: Shelf;
  picture: string;
  retired: boolean;
}

type PrintedPage = { svg: string; sideways: boolean };

/** What `Parts.load` gives for each name. */
interface PartsByName {
  commands: CommandTable;
  catalogue: CatalogueRecord;
  addresses: { own: string; numbers: string[] };
  [name: `${"puzzles" | "lessons"}/${string}`]: PuzzleRecord;
  [name: `boards/${string}`]: BoardRecord;
  [name: `sheets/${string}`]: { pages: PrintedPage[] };
}
