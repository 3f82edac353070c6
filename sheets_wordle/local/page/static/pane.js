// One of the grid's four panes. It keeps elements between draws, so a click outlives an update.

export class Pane {
  x = 0;
  y = 0;
  element = document.createElement("div");
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  /** @type {Map<string, {element: HTMLElement, signature: string}>} */
  #kept = new Map();
  #used = new Set();

  /** @param {HTMLElement} parent @param {boolean} top @param {boolean} side */
  constructor(parent, top, side) {
    this.top = top;
    this.side = side;
    this.element.className = `pane${top ? " top" : ""}${side ? " side" : ""}`;
    this.element.role = "rowgroup";
    parent.append(this.element);
  }

  /**
   * Starts a draw. The pane shows this rectangle of the whole grid.
   * @param {Rect} rect
   */
  begin({ x, y, width, height }) {
    Object.assign(this, { x, y });
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
    this.#used.clear();
  }

  /**
   * Puts an element at `rect`, in a row or in none, and has it filled if `state` is new.
   * @param {string} key @param {number | null} row @param {Rect} rect @param {unknown} state
   * @param {(element: HTMLElement) => unknown} fill
   */
  place(key, row, rect, state, fill) {
    let kept = this.#kept.get(key);
    if (!kept) {
      kept = { element: document.createElement("div"), signature: "" };
      this.#kept.set(key, kept);
      (row === null ? this.element : this.#row(row)).append(kept.element);
    }
    const box = [rect.x - this.x, rect.y - this.y, rect.width, rect.height];
    const signature = JSON.stringify([box, state]);
    this.#used.add(key);
    if (kept.signature !== signature) {
      kept.signature = signature;
      fill(kept.element);
      const [insetInlineStart, top, width, height] = box.map((pixels) => `${pixels}px`);
      Object.assign(kept.element.style, { insetInlineStart, top, width, height });
    }
    return kept.element;
  }

  /** @param {number} index */
  #row(index) {
    let element = this.#rows.get(index);
    if (!element) {
      element = Object.assign(document.createElement("div"), { role: "row" });
      element.ariaRowIndex = String(index + 2); // the headings are row 1
      const later = Math.min(...[...this.#rows.keys()].filter((other) => other > index));
      this.element.insertBefore(element, this.#rows.get(later) ?? null);
      this.#rows.set(index, element);
    }
    return element;
  }

  /** Ends a draw: whatever was not placed goes. */
  end() {
    for (const [key, { element }] of this.#kept) {
      if (this.#used.has(key)) continue;
      element.remove();
      this.#kept.delete(key);
    }
    for (const [index, element] of this.#rows) {
      if (element.firstChild) continue;
      element.remove();
      this.#rows.delete(index);
    }
  }
}
