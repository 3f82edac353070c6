// Typing and pasting that could not be entered. It stays in sight until the person puts it in a
// cell or discards it, so none is ever lost.

import { cellName } from "./boxes.js";
import { byId } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Selection } from "./selection.js" */

const LONGEST_QUOTE = 200;

/** @param {Edit} edit */
function quote({ type, paste = [] }) {
  const text = type ?? paste.flat().filter(Boolean).join(", ");
  return `“${text.slice(0, LONGEST_QUOTE)}”`;
}

/** @param {string} label @param {() => void} press */
function button(label, press) {
  const element = document.createElement("button");
  element.className = "pill";
  element.textContent = label;
  element.addEventListener("click", press);
  return element;
}

export class KeptText {
  /**
   * For each entry, the button that puts it in the cursor's cell.
   * @type {Set<HTMLButtonElement>}
   */
  #buttons = new Set();

  /** @param {(edit: Edit) => void} enter Tries an edit again, at the cursor. */
  constructor(enter) {
    this.enter = enter;
  }

  get isEmpty() {
    return this.#buttons.size === 0;
  }

  /** @param {Edit[]} edits @param {string} reason */
  add(edits, reason) {
    if (!edits.length) return;
    byId("kept-list").append(...edits.map((edit) => this.#entry(edit)));
    byId("kept").hidden = false;
    const verb = edits.length > 1 ? "were" : "was";
    notify(`${edits.map(quote).join(", ")} ${verb} not entered. ${reason}`);
  }

  /** @param {Edit} edit */
  #entry(edit) {
    const item = document.createElement("li");
    const discard = () => {
      item.remove();
      this.#buttons.delete(put);
      byId("kept").hidden = this.isEmpty;
    };
    const put = button("", () => {
      discard();
      this.enter(edit);
    });
    this.#buttons.add(put);
    const text = document.createElement("span");
    text.textContent = quote(edit);
    item.append(text, put, button("Discard", discard));
    return item;
  }

  /**
   * Has each button name the cursor's cell, and warn if that holds something.
   * @param {Selection | null} selection
   */
  draw(selection) {
    for (const put of this.#buttons) {
      put.hidden = !selection;
      if (!selection) continue;
      const [row, column] = selection.cursor;
      const verb = selection.sheet.isFilled(selection.cursor) ? "Replace" : "Put in";
      const label = `${verb} ${cellName(row, column)}`;
      // Setting the same text again would lose a click that has begun on it.
      if (put.textContent !== label) put.textContent = label;
    }
  }
}
