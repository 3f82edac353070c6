// What the page and the server say to each other. `view.py` and `actions.py` are the other side.

/** Top, left, bottom and right, zero-based, with bottom and right just outside. */
type Box = number[];
/** A row and a column. */
type Place = number[];

interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface ColorStyle {
  rgbColor?: { red?: number; green?: number; blue?: number };
}

interface TextFormat {
  foregroundColorStyle?: ColorStyle;
  fontFamily?: string;
  fontSize?: number;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strikethrough?: boolean;
  link?: { uri?: string };
}

interface CellFormat {
  backgroundColorStyle?: ColorStyle;
  borders?: Record<string, { style: string; colorStyle?: ColorStyle } | undefined>;
  padding?: Record<string, number | undefined>;
  textFormat?: TextFormat;
  horizontalAlignment?: "LEFT" | "CENTER" | "RIGHT";
  verticalAlignment?: "TOP" | "MIDDLE" | "BOTTOM";
  wrapStrategy?: string;
  textDirection?: "LEFT_TO_RIGHT" | "RIGHT_TO_LEFT";
}

interface TextRun {
  startIndex?: number;
  format: TextFormat;
}

interface Look {
  format: CellFormat;
  runs: TextRun[];
  checkbox: boolean;
  choices: string[];
  note: string;
}

interface Cell {
  look: Look;
  text: string;
  typed: string;
  kind: string;
}

interface TabLabel {
  id: number;
  title: string;
  hidden: boolean;
  colour: ColorStyle | null;
  locked: boolean;
}

interface TabView {
  id: number;
  rows: number;
  columns: number;
  frozen: number[];
  heights: Record<number, number>;
  widths: Record<number, number>;
  rightToLeft: boolean;
  gridlines: boolean;
  merges: Box[];
  /** The latest sorts, insertions and deletions, oldest first, and the places that each reached. */
  moves: [editId: string, box: Box][];
  open: Box[];
  start: Place | null;
  filled: number[][];
  window: Box;
  cells: [row: number, column: number, look: number, text: string, typed: string, kind: string][];
  looks: Look[];
}

interface OtherFile {
  path: string;
  title: string;
  private: boolean;
}

interface SharingView {
  owner: string;
  shares: { to: string; kind: string; role: string }[];
  /** The role of anyone with the link. */
  link: string | null;
  /** The role of every API caller that is not named. */
  everyCaller: string | null;
  /** Whether every window may edit the file, whoever it acts as. */
  everyWindow: boolean;
  editorsCanShare: boolean;
  game: string;
}

interface FileView {
  title: string;
  private: boolean;
  trashed: boolean;
  isOwner: boolean;
  files: OtherFile[];
}

interface View extends FileView {
  revision: string;
  tabs: TabLabel[];
  tab: TabView;
}

/** One of these is set, with its companions. */
interface Edit {
  type?: string;
  paste?: string[][];
  clear?: true;
  sort?: "ASCENDING" | "DESCENDING";
  by?: number;
  insert?: "ROWS" | "COLUMNS";
  after?: boolean;
  delete?: "ROWS" | "COLUMNS";
  request?: object;
  revert?: string;
}

/** The cells that an edit concerns. */
interface Target {
  tab: number;
  box: Box;
  /** The last of the tab's moves that the person had seen. Null if she has missed one. */
  lastMove: string | null;
}

interface Action extends Edit, Partial<Target> {
  id: string;
}

interface Answer {
  accepted: boolean;
  /** False if an undo left some cells as they are. */
  whole?: boolean;
  message?: string;
  protected?: boolean;
}

interface MenuItem {
  label: string;
  run: () => unknown;
  current?: boolean;
  faint?: boolean;
}
