// One tab as the server last described it, with the edits still on their way laid over it.

import { Axis } from "./axis.js";
import { cellBox, holds, meets, span } from "./boxes.js";
import { neededHeight } from "./styles.js";

const ROW_HEIGHT = 21;
const COLUMN_WIDTH = 100;
const PLAIN = { format: {}, runs: [], checkbox: false, choices: [], note: "" };
/** @type {Cell} */
const BLANK = { look: PLAIN, text: "", typed: "", kind: "text" };

export class Sheet {
  /** @type {Map<string, Cell>} */
  #cells = new Map();
  /**
   * The merges that cross each row.
   * @type {Map<number, Box[]>}
   */
  #merged = new Map();

  /**
   * @param {TabView} tab
   * @param {() => Action[]} unconfirmed The actions that the view does not show yet, oldest first.
   */
  constructor(tab, unconfirmed) {
    this.id = tab.id;
    this.tab = tab;
    this.unconfirmed = unconfirmed;
    for (const [row, column, look, text, typed, kind] of tab.cells) {
      this.#cells.set(`${row},${column}`, { look: tab.looks[look], text, typed, kind });
    }
    this.columns = new Axis(tab.columns, COLUMN_WIDTH, tab.widths, tab.frozen[1]);
    this.rows = new Axis(tab.rows, ROW_HEIGHT, this.#heights(), tab.frozen[0]);
    this.axes = [this.rows, this.columns];
    this.whole = [0, 0, tab.rows, tab.columns];
  }

  /** A row that was given no height grows to fit its text. */
  #heights() {
    /** @type {Record<number, number>} */
    const fitted = {};
    for (const [row, column, look, text] of this.tab.cells) {
      if (!text || row in this.tab.heights) continue;
      const [top, left, bottom, right] = this.extent([row, column]);
      if (bottom - top > 1) continue;
      const height = neededHeight(text, this.tab.looks[look], this.columns.size(left, right));
      if (height > (fitted[row] ?? ROW_HEIGHT)) fitted[row] = height;
    }
    return { ...fitted, ...this.tab.heights };
  }

  get lastMove() {
    return this.tab.moves[this.tab.moves.length - 1][0];
  }

  /**
   * The IDs of the edits after `lastSeen` that put other cells in a box. `model/moves.py` keeps
   * only the latest moves, so "forgotten" stands for any before those.
   * @param {string | null} lastSeen @param {Box} box
   */
  movesSince(lastSeen, box) {
    const { moves } = this.tab;
    const seen = moves.findLastIndex(([editId]) => editId === lastSeen);
    if (seen < 0) return ["forgotten"];
    return moves.slice(seen + 1).flatMap(([editId, moved]) => (meets(moved, box) ? [editId] : []));
  }

  /** @param {Place} place @returns {Cell} */
  cell([row, column]) {
    const cell = this.#cells.get(`${row},${column}`) ?? BLANK;
    const typed = this.#onItsWay(row, column);
    if (typed === undefined) return cell;
    return { ...cell, look: { ...cell.look, runs: [] }, typed, text: typed.replace(/^'/, "") };
  }

  /** @param {number} row @param {number} column */
  #onItsWay(row, column) {
    const undone = new Set();
    for (const action of this.unconfirmed().toReversed()) {
      if (undone.has(action.id)) continue;
      undone.add(action.revert);
      const box = action.tab === this.id && action.box;
      if (!box) continue;
      if (action.clear && holds(box, cellBox(row, column))) return "";
      const typed = (action.paste ?? [[action.type]])[row - box[0]]?.[column - box[1]];
      if (typed !== undefined) return typed;
    }
    return undefined;
  }

  /**
   * Known for every cell, even one that is not loaded.
   * @param {Place} place
   */
  isFilled([row, column]) {
    const typed = this.#onItsWay(row, column);
    if (typed !== undefined) return typed !== "";
    return (this.tab.filled[column] ?? []).findLastIndex((edge) => edge <= row) % 2 === 0;
  }

  /** @param {Place} place */
  isLoaded(place) {
    return this.cell(place) !== BLANK || !this.isFilled(place);
  }

  /**
   * The merge that a cell is part of, or else the cell alone.
   * @param {Place} place
   */
  extent([row, column]) {
    const merges =
      this.#merged.get(row) ?? this.tab.merges.filter((box) => box[0] <= row && row < box[2]);
    this.#merged.set(row, merges);
    return merges.find((box) => box[1] <= column && column < box[3]) ?? cellBox(row, column);
  }

  /**
   * Only so that the page can say so at once: the server has the last word.
   * @param {Place} place
   */
  isLocked([row, column]) {
    return !this.tab.open.some((box) => holds(box, cellBox(row, column)));
  }

  /**
   * What to type to get each cell of a box again.
   * @param {Box} box
   */
  typedIn([top, left, bottom, right]) {
    return span(top, bottom).map((row) =>
      span(left, right).map((column) => this.cell([row, column]).typed),
    );
  }
}
