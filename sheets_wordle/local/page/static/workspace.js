// The open tab, and what a person can do to it. Keys, pointer and clipboard all come here.
//
// An edit names its cells by row and column. If a sort, an insertion or a deletion has put other
// cells there since the person chose them, the server refuses the edit, and its text is kept.

import { boxName, cellBox, cellName, holds } from "./boxes.js";
import { byId } from "./dom.js";
import { History } from "./history.js";
import { KeptText } from "./kept.js";
import { dismissNotice, notify } from "./notice.js";
import { isTicked, showsCheckbox } from "./paint.js";
import { Selection } from "./selection.js";
import { Sheet } from "./sheet.js";

/** @import { Connection } from "./connection.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Menu } from "./menu.js" */

const MARGIN = [100, 20]; // rows and columns fetched beyond those in sight
const FIRST_WINDOW = [0, 0, 200, 60];
const TOO_EARLY = "The tab had not opened yet.";

export class Workspace {
  /**
   * The cursor, and through it the open tab. Null while a tab loads.
   * @type {Selection | null}
   */
  selection = null;
  /** @type {string[]} */
  #typedEarly = [];
  /**
   * Where the cursor was left on each tab.
   * @type {Map<number, Box>}
   */
  #leftAt = new Map();
  /**
   * Where the cursor is wanted on the tab that is loading.
   * @type {Box | undefined}
   */
  #destination;
  /**
   * The edits that the person has made since the cursor last moved, by ID. She expects these to
   * move cells under it. An insertion has the box of its new lines, to select once they show.
   * @type {Map<string, Box | null>}
   */
  #expected = new Map();
  /** True until the person first moves the cursor on this tab. */
  #untouched = true;
  /** True while the cells in which she may type are outlined. */
  #pointing = false;
  #kept = new KeptText((edit) => this.#enterKept(edit));
  #history = new History();

  /** @param {Connection} connection @param {Grid} grid @param {Editor} editor @param {Menu} menu */
  constructor(connection, grid, editor, menu) {
    this.connection = connection;
    this.grid = grid;
    this.editor = editor;
    this.menu = menu;
  }

  get hasUnsavedWork() {
    const isWaiting = this.#typedEarly.length > 0 || !this.#kept.isEmpty;
    return this.editor.isChanged || isWaiting || this.connection.isSending;
  }

  // Opening and showing.

  /** @param {number | null} id @param {Box} [destination] */
  openTab(id, destination) {
    this.commit();
    this.editor.focus();
    if (id !== null && this.connection.tab === id) return;
    dismissNotice(); // it was about the tab that is being left
    this.close(TOO_EARLY, "Opening this tab. Wait for its cells before you type.");
    this.#destination = destination;
    Object.assign(this.connection, { tab: id, window: FIRST_WINDOW });
    this.connection.refresh();
  }

  /**
   * Takes the cells out of sight, so that nobody types at a tab that is no longer the open one.
   * @param {string} reason Why any unfinished typing is not entered.
   * @param {string} [placeholder] What to show in place of the cells.
   */
  close(reason, placeholder = reason) {
    const { selection } = this;
    if (selection) this.#leftAt.set(selection.sheet.id, selection.cursor);
    this.#abandonTyping(reason);
    this.menu.close();
    this.selection = null;
    this.grid.hide(placeholder);
    this.draw();
  }

  /** @param {TabView} tab */
  receive(tab) {
    if (tab.id !== (this.connection.tab ?? tab.id)) this.close("That tab is hidden or deleted.");
    this.connection.tab = tab.id;
    const sheet = new Sheet(tab, this.connection.unconfirmed);
    this.grid.show(sheet);
    if (this.selection) this.#update(this.selection, sheet);
    else this.#arrive(sheet);
    this.draw();
  }

  /** @param {Sheet} sheet */
  #arrive(sheet) {
    const selection = new Selection(sheet);
    this.selection = selection;
    const { start } = sheet.tab;
    selection.go(this.#destination ?? start ?? this.#leftAt.get(sheet.id) ?? [0, 0]);
    this.#destination = undefined;
    this.#untouched = true;
    this.#pointing = false;
    this.grid.reveal(selection.cursor);
    // What was typed without seeing the cells may fill empty ones, and never replaces anything.
    const isFree = () => !selection.isLocked && !sheet.isFilled(selection.cursor);
    while (this.#typedEarly.length && isFree()) {
      this.#enter(selection.cursorTarget, { type: this.#typedEarly.shift() });
      selection.move(0, 1);
    }
    if (!isFree()) this.#abandonTyping(TOO_EARLY);
  }

  /** @param {Selection} selection @param {Sheet} sheet */
  #update(selection, sheet) {
    const justLaidOut = this.#untouched && !selection.sheet.tab.start;
    const moves = sheet.movesSince(selection.sheet.lastMove, selection.box);
    selection.update(sheet);
    for (const editId of moves) {
      // Even her own sort is a surprise to a word that she began before it showed.
      const isExpected = this.#expected.has(editId);
      const isInsertion = Boolean(this.#expected.get(editId));
      if (!isExpected || (this.editor.isOpen && !isInsertion)) selection.isStale = true;
    }
    for (const [editId, newLines] of this.#expected) {
      if (this.connection.unconfirmed().some(({ id }) => id === editId)) continue;
      if (newLines) selection.select(newLines);
      this.#expected.delete(editId);
    }
    if (justLaidOut && sheet.tab.start) {
      selection.go(sheet.tab.start);
      selection.isStale = false;
      this.grid.reveal(selection.cursor);
    }
  }

  draw() {
    const { grid, editor, selection, connection } = this;
    byId("place").textContent = selection?.name ?? "";
    editor.mirror(selection?.cell.typed ?? "");
    this.#kept.draw(selection);
    if (!selection) return;
    const [row, column] = selection.cursor;
    grid.draw(selection, this.#pointing ? selection.sheet.tab.open[0] : undefined);
    editor.cover(grid.position(selection.cursor), selection.cell);
    if (!this.menu.isOpen) {
      editor.element.setAttribute("aria-activedescendant", `cell-${cellName(row, column)}`);
    }
    connection.cursor = [row, column];
    if (!holds(connection.window, grid.inSight)) {
      connection.window = grid.inSight.map((edge, side) =>
        Math.max(0, edge + (side < 2 ? -1 : 1) * MARGIN[side % 2]),
      );
      connection.refresh();
    }
  }

  /**
   * The person chooses cells, by pointer or by key, and so has looked at what they now hold.
   * @param {(selection: Selection) => void} change
   */
  navigate(change, reveal = true) {
    this.advance(change, reveal);
    if (this.selection) this.selection.isStale = false;
  }

  /** The person chooses the cells that are selected already. */
  keepSelection() {
    this.navigate(() => {}, false);
  }

  /**
   * Finishes any typing, changes the selection, and brings it into sight. On its own this is Enter
   * or Tab, which people press without looking, so a stale selection stays stale.
   * @param {(selection: Selection) => void} change
   */
  advance(change, reveal = true) {
    this.commit();
    if (!this.selection) return;
    this.#untouched = false;
    this.#pointing = false;
    this.#expected.clear();
    change(this.selection);
    if (reveal) this.grid.reveal(this.selection.end);
    this.draw();
  }

  /** Scrolls to the cursor, and says where in the window it then is. */
  revealCursor() {
    if (this.selection) this.grid.reveal(this.selection.cursor);
    this.draw();
    return this.editor.element.getBoundingClientRect();
  }

  // Typing.

  #mayEdit() {
    const locked = this.selection?.isLocked;
    if (locked) this.#pointToOpenCells();
    return !locked;
  }

  #pointToOpenCells() {
    const [open] = this.selection?.sheet.tab.open ?? [];
    const advice = open
      ? `You can type in ${boxName(open)}, which is outlined.`
      : "Ask the teacher if you need to.";
    notify(`That is protected, so you can’t change it. ${advice}`);
    this.#pointing = true;
    if (open) this.grid.reveal(cellBox(open[0], open[1]));
    this.draw();
  }

  /** Text has arrived in the editor, by key, dead key or input method. */
  typing() {
    if (!this.editor.isOpen) {
      if (!this.#mayEdit()) return this.cancel();
      this.editor.open();
    }
    this.revealCursor();
  }

  /** Opens the editor on what the cell holds, and says whether that was allowed. */
  amend() {
    const { selection, editor } = this;
    if (editor.isOpen) editor.quick = false;
    else if (selection?.sheet.isLoaded(selection.cursor) && this.#mayEdit()) {
      editor.open(selection.cell.typed);
    }
    this.draw();
    return editor.isOpen;
  }

  commit() {
    const text = this.editor.close();
    if (text !== null && this.selection) this.#enter(this.selection.cursorTarget, { type: text });
    else if (text !== null) this.#typedEarly.push(text);
    this.draw();
  }

  cancel() {
    this.editor.close();
    this.draw();
  }

  /** @param {string} reason */
  #abandonTyping(reason) {
    const unfinished = this.editor.close();
    const texts = [...this.#typedEarly.splice(0), unfinished ?? ""].filter(Boolean);
    const edits = texts.map((text) => ({ type: text }));
    this.#kept.add(edits, reason);
  }

  /** Ticks the cursor's checkbox or opens its dropdown, if it has either. */
  operate() {
    if (!this.selection) return;
    const { cell, cursorTarget } = this.selection;
    const choose = (/** @type {string} */ type) => this.edit(cursorTarget, { type });
    if (!(showsCheckbox(cell) || cell.look.choices.length) || !this.#mayEdit()) return;
    if (cell.look.checkbox) return void choose(isTicked(cell) ? "FALSE" : "TRUE");
    const items = cell.look.choices.map((choice) => {
      const label = choice.replace(/^'/, "");
      return { label, current: label === cell.text, run: () => choose(choice) };
    });
    this.menu.open(items, this.revealCursor(), "listbox");
  }

  // Edits, and taking them back.

  /**
   * Resolves to whether the server accepted it.
   * @param {Target | null} target Null for an edit of the tabs themselves.
   * @param {Edit} edit
   */
  async edit(target, edit) {
    const answer = await this.#sendEdit(target, edit);
    if (!answer.accepted) this.#explain(answer);
    return answer.accepted;
  }

  /**
   * Like `edit`, for typing and pasting, whose text is kept if it is refused.
   * @param {Target} target @param {Edit} edit
   */
  async #enter(target, edit) {
    const answer = await this.#sendEdit(target, edit);
    if (answer.accepted) return;
    if (edit.type === "") return this.#explain(answer);
    this.#kept.add([edit], reasonOf(answer));
    if (answer.protected) this.#pointToOpenCells();
    this.draw();
  }

  /** @param {Edit} edit */
  #enterKept(edit) {
    dismissNotice();
    this.keepSelection();
    if (edit.paste) return this.paste(edit.paste);
    if (this.selection) this.#enter(this.selection.cursorTarget, edit);
    this.advance((selection) => selection.move(0, 1));
  }

  /** @param {string[][]} rows */
  paste(rows) {
    if (!this.selection) return this.#kept.add([{ paste: rows }], TOO_EARLY);
    const [top, left] = this.selection.box;
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    this.selection.select([top, left, top + rows.length, left + width]);
    this.#enter(this.selection.target, { paste: rows });
  }

  /** @param {"undo" | "redo"} way */
  async revert(way) {
    this.commit();
    const tab = this.connection.tab ?? 0;
    const step = this.#history.take(way, tab);
    if (!step) return notify(`There is nothing to ${way}.`);
    const { target } = step;
    const action = { id: crypto.randomUUID(), revert: step.id };
    this.#history.put(way === "undo" ? "redo" : "undo", { id: action.id, target });
    // The cells are selected, to show what changed, unless they are no longer where they were.
    const sheet = this.selection?.sheet;
    if (target?.tab === tab && !sheet?.movesSince(target.lastMove, target.box).length) {
      this.navigate((selection) => selection.select(target.box), false);
      this.revealCursor();
    }
    if (target) this.openTab(target.tab, target.box);
    this.#expected.set(action.id, null);
    const answer = await this.#send(action);
    if (!answer.accepted) this.#explain(answer);
    if (answer.whole === false) notify("Some cells have changed since, and were left as they are.");
    // A student may not undo what the teacher did in this window, but the teacher still can.
    if (answer.protected) this.#history.put(way, step);
  }

  /** @param {Target | null} target @param {Edit} edit */
  #sendEdit(target, edit) {
    const action = { id: crypto.randomUUID(), ...target, ...edit };
    this.#history.record({ id: action.id, target });
    this.#expected.set(action.id, target && edit.insert ? newLines(target.box, edit) : null);
    return this.#send(action);
  }

  /** @param {Action} action */
  async #send(action) {
    const sent = this.connection.send(action);
    this.draw();
    const answer = await sent;
    if (!answer.accepted) {
      this.#history.forget(action.id);
      this.#expected.delete(action.id);
    }
    return answer;
  }

  /** @param {Answer} refusal */
  #explain(refusal) {
    if (refusal.protected) this.#pointToOpenCells();
    else notify(reasonOf(refusal));
  }
}

/**
 * The server's message, without the parts that are meant for programs.
 * @param {Answer} refusal
 */
function reasonOf({ message = "That change may not have been saved." }) {
  return message
    .replace(/^Invalid requests\S+ /, "")
    .replace(/^No grid with id.*/, "That tab has been deleted.");
}

/**
 * Where an insertion beside a box puts its lines.
 * @param {Box} box @param {Edit} edit
 */
function newLines(box, { insert, after }) {
  const axis = insert === "ROWS" ? 0 : 1;
  const distance = after ? box[axis + 2] - box[axis] : 0;
  return box.map((edge, side) => (side % 2 === axis ? edge + distance : edge));
}
