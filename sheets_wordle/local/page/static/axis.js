// The rows, or the columns, of a tab: where each starts, in pixels.

export class Axis {
  #starts;

  /**
   * @param {number} count @param {number} usual
   * @param {Record<number, number>} sizes By index. A hidden line's is 0.
   * @param {number} frozen
   */
  constructor(count, usual, sizes, frozen) {
    this.count = count;
    this.frozen = frozen;
    this.#starts = new Float64Array(count + 1).fill(usual, 1);
    for (const [index, size] of Object.entries(sizes)) this.#starts[Number(index) + 1] = size;
    for (let index = 1; index <= count; index++) this.#starts[index] += this.#starts[index - 1];
  }

  /** @param {number} index */
  start(index) {
    return this.#starts[Math.min(index, this.count)];
  }

  /** @param {number} index */
  size(index, end = index + 1) {
    return this.start(end) - this.start(index);
  }

  /** @param {number} pixel */
  at(pixel) {
    let low = 0;
    let high = this.count - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#starts[middle] <= pixel) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * The next index that is not hidden, or null at the edge.
   * @param {number} index @param {number} step
   */
  next(index, step) {
    for (index += step; index >= 0 && index < this.count; index += step) {
      if (this.size(index)) return index;
    }
    return null;
  }
}
