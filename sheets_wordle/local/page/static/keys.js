// The keyboard. Letters need no handling: they land in the editor, which always has the focus.

import { byId } from "./dom.js";
import { openGridMenu } from "./menus.js";
import { showsCheckbox } from "./paint.js";

/** @import { Selection } from "./selection.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {(() => unknown) | null} Command Null leaves a key to the browser. */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [1, -1], ArrowRight: [1, 1] };
const PAGE = 20;
const COMPOSING = 229; // Safari's only sign of the Enter that ends a composition

/** @param {Workspace} workspace */
export function listenToKeys(workspace) {
  const { editor, menu } = workspace;
  editor.element.addEventListener("input", () => workspace.typing());
  editor.element.addEventListener("compositionend", () => {
    if (editor.quick && !editor.element.value) workspace.cancel();
  });
  editor.bar.addEventListener("input", () => {
    editor.element.value = editor.bar.value;
    workspace.draw();
  });
  editor.bar.addEventListener("focus", () => workspace.amend() || editor.focus());
  // Some browsers send this for the menu key, whatever was done about the key itself.
  editor.element.addEventListener("contextmenu", (event) => {
    if (!editor.isOpen) event.preventDefault();
  });
  for (const field of [editor.element, editor.bar]) {
    field.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === COMPOSING) return;
      if (menu.isOpen && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        menu.press(event);
        return;
      }
      const command = editor.isOpen
        ? whileTyping(workspace, event, field)
        : atRest(workspace, event);
      if (!command) return;
      event.preventDefault();
      command();
    });
  }
}

/** @param {Workspace} workspace @param {KeyboardEvent} event @returns {Command} */
function movement(workspace, { key, shiftKey, ctrlKey, metaKey }) {
  if (key === "Enter" || key === "Tab") {
    const axis = key === "Tab" ? 1 : 0;
    return () => workspace.advance((selection) => selection.move(axis, shiftKey ? -1 : 1));
  }
  if (!(key in ARROWS)) return null;
  const [axis, step] = ARROWS[key];
  const move = (/** @type {Selection} */ selection) => {
    const mirror = axis && selection.sheet.tab.rightToLeft ? -1 : 1;
    selection[ctrlKey || metaKey ? "jump" : "move"](axis, step * mirror, shiftKey);
  };
  // An arrow that ends a word is pressed without looking, as Enter is.
  if (workspace.editor.isOpen) return () => workspace.advance(move);
  return () => workspace.navigate(move);
}

/**
 * @param {Workspace} workspace @param {KeyboardEvent} event @param {HTMLTextAreaElement} field
 * @returns {Command}
 */
function whileTyping(workspace, event, field) {
  if (event.key === "Escape") return () => workspace.cancel();
  if (event.key === "F2") return () => workspace.amend();
  if (event.key === "Enter" && (event.altKey || event.ctrlKey || event.metaKey)) {
    return () => {
      field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input"));
    };
  }
  const inText = !workspace.editor.quick || event.shiftKey || event.ctrlKey;
  return event.key in ARROWS && inText ? null : movement(workspace, event);
}

/** @param {Workspace} workspace @param {KeyboardEvent} event @returns {Command} */
function atRest(workspace, event) {
  const { key, shiftKey } = event;
  const held = event.ctrlKey || event.metaKey;
  const name = held && key.length === 1 ? `Mod+${key.toLowerCase()}` : key;
  switch (name) {
    case "F6": // Tab stays in the grid, so this is the keyboard's way out of it
      return () =>
        [...byId("tabs").querySelectorAll("button")].find((tab) => tab.tabIndex === 0)?.focus();
    case "Mod+z":
      return () => workspace.revert(shiftKey ? "redo" : "undo");
    case "Mod+y":
      return () => workspace.revert("redo");
  }
  const { selection } = workspace;
  return (selection && onCells(workspace, selection, event, name)) ?? movement(workspace, event);
}

/**
 * @param {Workspace} workspace @param {Selection} selection @param {KeyboardEvent} event
 * @param {string} name The key, with `Mod+` before a letter that Ctrl or ⌘ is held with.
 * @returns {Command}
 */
function onCells(workspace, selection, event, name) {
  const { cell, cursor, sheet } = selection;
  const held = event.ctrlKey || event.metaKey;
  const go = (/** @type {Place} */ place) => () =>
    workspace.navigate(() => selection.go(place, event.shiftKey));
  const operate = () => workspace.operate();
  const openMenu = () => openGridMenu(workspace);
  const hasList = cell.look.choices.length > 0;
  switch (name) {
    case "Enter":
      return hasList ? operate : null;
    case "ArrowDown":
      return hasList && event.altKey ? operate : null;
    case " ":
      return hasList || showsCheckbox(cell) ? operate : null;
    case "F2":
      return () => workspace.amend();
    case "F10":
      return event.shiftKey ? openMenu : null;
    case "ContextMenu":
    case "Mod+\\":
    case "Mod+|":
      return openMenu;
    case "Delete":
    case "Backspace":
      return () => workspace.edit(selection.target, { clear: true });
    case "Home":
      return go([held ? 0 : cursor[0], 0]);
    case "End":
      return go([held ? Infinity : cursor[0], Infinity]);
    case "PageUp":
    case "PageDown":
      return () =>
        workspace.navigate(() =>
          selection.move(0, name === "PageUp" ? -PAGE : PAGE, event.shiftKey),
        );
    case "Mod+a":
      return () => workspace.navigate(() => selection.select(sheet.whole), false);
    default:
      return null;
  }
}
