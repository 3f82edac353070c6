// The cursor on one tab, and the range that stretches from it.

import { around, boxName, cellName, holds, meets } from "./boxes.js";

/** @import { Sheet } from "./sheet.js" */

export class Selection {
  #at = [0, 0];
  #to = [0, 0];
  /**
   * True once other cells have moved in under the selection. The person may not have noticed, so
   * edits are refused until she chooses a cell again.
   */
  isStale = false;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
  }

  /**
   * Stays in the same place in a newer view of the tab, or as near as the grid allows.
   * @param {Sheet} sheet
   */
  update(sheet) {
    const to = this.#to;
    this.sheet = sheet;
    this.go(this.#at);
    this.go(to, true);
  }

  get cursor() {
    return this.sheet.extent(this.#at);
  }

  get cell() {
    return this.sheet.cell(this.cursor);
  }

  get isLocked() {
    return this.sheet.isLocked(this.cursor);
  }

  /** The corner that moves when the range is stretched. */
  get end() {
    return this.sheet.extent(this.#to);
  }

  /** The range, grown until it cuts through no merge. */
  get box() {
    let box = around(this.cursor, this.end);
    const isCut = (/** @type {Box} */ merge) => meets(box, merge) && !holds(box, merge);
    for (let cut; (cut = this.sheet.tab.merges.find(isCut));) box = around(box, cut);
    return box;
  }

  /** @param {Box} box @returns {Target} */
  targetOf(box) {
    return { tab: this.sheet.id, box, lastMove: this.isStale ? null : this.sheet.lastMove };
  }

  get target() {
    return this.targetOf(this.box);
  }

  get cursorTarget() {
    return this.targetOf(this.cursor);
  }

  get name() {
    const { box } = this;
    return holds(this.cursor, box) ? cellName(box[0], box[1]) : boxName(box);
  }

  /** @param {Place} place */
  go(place, stretch = false) {
    this.#to = this.sheet.axes.map(({ count }, axis) =>
      Math.max(0, Math.min(place[axis], count - 1)),
    );
    if (!stretch) this.#at = this.#to;
  }

  /** @param {Box} box */
  select([top, left, bottom, right]) {
    this.go([top, left]);
    this.go([bottom - 1, right - 1], true);
  }

  /** @param {number} axis 0 for down and 1 for across. @param {number} steps */
  move(axis, steps, stretch = false) {
    let place = stretch ? this.#to : this.#at;
    for (let left = Math.abs(steps); left > 0; left--) {
      place = this.#next(place, axis, Math.sign(steps)) ?? place;
    }
    this.go(place, stretch);
  }

  /**
   * Goes to the end of the list that it is in, or else to the next value, or else to the edge.
   * @param {number} axis @param {number} step
   */
  jump(axis, step, stretch = false) {
    const isFilled = (/** @type {Place} */ at) => this.sheet.isFilled(this.sheet.extent(at));
    let place = stretch ? this.#to : this.#at;
    let next = this.#next(place, axis, step);
    const inList = next !== null && isFilled(place) && isFilled(next);
    while (next && (!inList || isFilled(next))) {
      place = next;
      if (!inList && isFilled(place)) break;
      next = this.#next(place, axis, step);
    }
    this.go(place, stretch);
  }

  /**
   * One step, over merges and hidden lines, or null at the edge.
   * @param {Place} place @param {number} axis @param {number} step
   */
  #next(place, axis, step) {
    const box = this.sheet.extent(place);
    const index = this.sheet.axes[axis].next(step > 0 ? box[axis + 2] - 1 : box[axis], step);
    return index === null ? null : place.with(axis, index);
  }
}
