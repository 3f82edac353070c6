// Draws the part of a sheet that is in sight. Pixels count from the grid's starting edge, which
// is on the right in a right-to-left tab.

import { cellBox, cellName, columnName, holds, meets, span } from "./boxes.js";
import { paint, spill } from "./paint.js";
import { Pane } from "./pane.js";

/** @import { Axis } from "./axis.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Sheet } from "./sheet.js" */

const HEADING_WIDTH = 46;
const HEADING_HEIGHT = 24;
const OVERSCAN = 300; // pixels drawn beyond each edge, so that scrolling shows no gap

export class Grid {
  #panes;
  /** @type {Sheet | null} */
  #shown = null;

  /** @param {HTMLElement} scroller @param {HTMLElement} element @param {HTMLElement} placeholder */
  constructor(scroller, element, placeholder) {
    this.scroller = scroller;
    this.element = element;
    this.placeholder = placeholder;
    const kinds = [
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ];
    this.#panes = kinds.map(([top, side]) => new Pane(element, top, side));
  }

  get #sheet() {
    if (!this.#shown) throw new Error("The grid is showing no tab.");
    return this.#shown;
  }

  get #scroll() {
    return { x: Math.abs(this.scroller.scrollLeft), y: this.scroller.scrollTop };
  }

  /** The size of what never scrolls: the headings, and the frozen rows and columns. */
  get #fixed() {
    const { rows, columns } = this.#sheet;
    return this.#rect(cellBox(rows.frozen, columns.frozen));
  }

  /** @param {Box} box */
  #rect([top, left, bottom, right]) {
    const { rows, columns } = this.#sheet;
    return {
      x: HEADING_WIDTH + columns.start(left),
      y: HEADING_HEIGHT + rows.start(top),
      width: columns.size(left, right),
      height: rows.size(top, bottom),
    };
  }

  /**
   * Where a box is within the scroller's content: frozen cells travel with the scrolling.
   * @param {Box} box
   */
  position(box) {
    const rect = this.#rect(box);
    if (box[0] < this.#sheet.rows.frozen) rect.y += this.#scroll.y;
    if (box[1] < this.#sheet.columns.frozen) rect.x += this.#scroll.x;
    return rect;
  }

  /** The cells that are in sight, or nearly. */
  get inSight() {
    const { rows, columns } = this.#sheet;
    const { x, y } = this.#scroll;
    const { clientWidth, clientHeight } = this.scroller;
    return [
      rows.at(y - OVERSCAN),
      columns.at(x - OVERSCAN),
      rows.at(y + clientHeight + OVERSCAN) + 1,
      columns.at(x + clientWidth + OVERSCAN) + 1,
    ];
  }

  /**
   * Shows a message in place of the cells.
   * @param {string} message
   */
  hide(message) {
    this.#shown = null;
    this.scroller.scrollTo(0, 0);
    for (const pane of this.#panes) {
      pane.begin({ x: 0, y: 0, width: 0, height: 0 });
      pane.end();
    }
    this.element.hidden = true;
    if (this.placeholder.textContent !== message) this.placeholder.textContent = message;
    this.placeholder.hidden = false;
  }

  /**
   * Takes a sheet's sizes and direction.
   * @param {Sheet} sheet
   */
  show(sheet) {
    this.#shown = sheet;
    this.element.hidden = false;
    this.placeholder.hidden = true;
    const { rows, columns, tab } = sheet;
    const all = this.#rect(sheet.whole);
    const { x, y } = this.#fixed;
    this.scroller.dir = tab.rightToLeft ? "rtl" : "ltr";
    this.element.classList.toggle("gridlines", tab.gridlines);
    this.element.classList.toggle("frozen-rows", rows.frozen > 0);
    this.element.classList.toggle("frozen-columns", columns.frozen > 0);
    this.element.style.gridTemplate = `${y}px ${all.y + all.height - y}px / ${x}px ${all.x + all.width - x}px`;
    this.element.ariaRowCount = String(rows.count + 1);
    this.element.ariaColCount = String(columns.count + 1);
  }

  /** @param {Box} box */
  reveal(box) {
    const rect = this.#rect(box);
    const { clientWidth, clientHeight } = this.scroller;
    /** @type {(...pixels: number[]) => number} */
    const within = (now, start, size, fixed, room) =>
      start < fixed ? now : Math.min(Math.max(now, start + size - room), start - fixed);
    const x = within(this.#scroll.x, rect.x, rect.width, this.#fixed.x, clientWidth);
    const y = within(this.#scroll.y, rect.y, rect.height, this.#fixed.y, clientHeight);
    this.scroller.scrollTo(this.#sheet.tab.rightToLeft ? -x : x, y);
  }

  /** @param {Selection} selection @param {Box} [pointedTo] */
  draw(selection, pointedTo) {
    const { rows, columns, whole } = this.#sheet;
    const [top, left, bottom, right] = this.inSight;
    const all = this.#rect(whole);
    const fixed = this.#fixed;
    const range = selection.box;
    /** @type {(axis: Axis, frozen: boolean, start: number, end: number) => number[]} */
    const shown = (axis, frozen, start, end) =>
      (frozen ? span(0, axis.frozen) : span(Math.max(start, axis.frozen), end)).filter((at) =>
        axis.size(at),
      );
    for (const pane of this.#panes) {
      pane.begin({
        x: pane.side ? 0 : fixed.x,
        y: pane.top ? 0 : fixed.y,
        width: pane.side ? fixed.x : all.x + all.width - fixed.x,
        height: pane.top ? fixed.y : all.y + all.height - fixed.y,
      });
      const down = shown(rows, pane.top, top, bottom);
      const across = shown(columns, pane.side, left, right);
      this.#drawHeadings(pane, down, across, range);
      for (const row of down) for (const column of across) this.#drawCell(pane, row, column, range);
      this.#drawOutline(pane, "cursor", selection.cursor);
      if (!holds(selection.cursor, range)) this.#drawOutline(pane, "range", range);
      if (pointedTo) this.#drawOutline(pane, "pointed", pointedTo);
      pane.end();
    }
  }

  /** @param {Pane} pane @param {number[]} down @param {number[]} across @param {Box} range */
  #drawHeadings(pane, down, across, range) {
    /** @type {(row: number, column: number, rect: Rect, text: string, on: boolean) => unknown} */
    const heading = (row, column, rect, text, selected) =>
      pane.place(`heading ${row},${column}`, row, rect, selected, (element) => {
        element.className = selected ? "heading selected" : "heading";
        element.role = row < 0 ? "columnheader" : "rowheader";
        element.textContent = text;
        Object.assign(element.dataset, { row, column });
      });
    const corner = { x: 0, y: 0, width: HEADING_WIDTH, height: HEADING_HEIGHT };
    if (pane.top && pane.side) heading(-1, -1, corner, "", false);
    for (const column of pane.top ? across : []) {
      const { x, width } = this.#rect(cellBox(0, column));
      heading(
        -1,
        column,
        { ...corner, x, width },
        columnName(column),
        range[1] <= column && column < range[3],
      );
    }
    for (const row of pane.side ? down : []) {
      const { y, height } = this.#rect(cellBox(row, 0));
      heading(
        row,
        -1,
        { ...corner, y, height },
        String(row + 1),
        range[0] <= row && row < range[2],
      );
    }
  }

  /** @param {Pane} pane @param {number} anyRow @param {number} anyColumn @param {Box} range */
  #drawCell(pane, anyRow, anyColumn, range) {
    const box = this.#sheet.extent([anyRow, anyColumn]);
    const [row, column] = box;
    const name = cellName(row, column);
    const cell = this.#sheet.cell(box);
    const spills = spill(this.#sheet, cell, box);
    const locked = this.#sheet.isLocked(box);
    const element = pane.place(name, row, this.#rect(box), [cell, spills, locked], (fresh) => {
      paint(fresh, cell, spills);
      Object.assign(fresh, { id: `cell-${name}`, role: "gridcell", ariaReadOnly: String(locked) });
      fresh.ariaColIndex = String(column + 2);
      Object.assign(fresh.dataset, { cell: name, row, column });
    });
    element.ariaSelected = String(meets(box, range));
  }

  /** @param {Pane} pane @param {string} kind @param {Box} box */
  #drawOutline(pane, kind, box) {
    const { rows, columns } = this.#sheet;
    /** @type {(frozenPane: boolean, axis: Axis, start: number, end: number) => boolean} */
    const outside = (frozenPane, axis, start, end) =>
      frozenPane ? start >= axis.frozen : end <= axis.frozen;
    if (outside(pane.top, rows, box[0], box[2]) || outside(pane.side, columns, box[1], box[3]))
      return;
    pane.place(kind, null, this.#rect(box), null, (element) => (element.className = kind));
  }
}
