// Copy, cut and paste, as the tab-separated text that other spreadsheets exchange.

import { holds } from "./boxes.js";
import { notify } from "./notice.js";
import { Sheet } from "./sheet.js";

/** @import { Selection } from "./selection.js" */
/** @import { Workspace } from "./workspace.js" */

const FIELD = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/** @param {string[][]} rows */
function toText(rows) {
  const quoted = (/** @type {string} */ text) =>
    /[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => row.map(quoted).join("\t")).join("\n");
}

/** @param {string} pasted */
function fromText(pasted) {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(FIELD)) {
    rows[rows.length - 1].push(bare ?? quoted.replaceAll('""', '"'));
    if (end === "") break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/**
 * Resolves to whether the selection reached the clipboard.
 * @param {Workspace} workspace @param {Selection} selection @param {ClipboardEvent} event
 */
async function copy(workspace, selection, event) {
  const { sheet, box } = selection;
  if (!holds(sheet.tab.window, box)) return copyToClipboard(workspace, selection);
  event.clipboardData?.setData("text/plain", toText(sheet.typedIn(box)));
  return true;
}

/**
 * Copies with no key's event to write to, and first fetches any cells that are not loaded.
 * @param {Workspace} workspace @param {Selection} selection
 */
export async function copyToClipboard({ connection }, { sheet, box }) {
  try {
    if (!holds(sheet.tab.window, box)) {
      sheet = new Sheet((await connection.look(box)).tab, connection.unconfirmed);
    }
    await navigator.clipboard.writeText(toText(sheet.typedIn(box)));
    return true;
  } catch {
    notify("That range could not be copied. Try a smaller one.");
    return false;
  }
}

/** @param {Workspace} workspace */
export async function pasteFromClipboard(workspace) {
  const text = await navigator.clipboard.readText().catch(() => null);
  if (text) workspace.paste(fromText(text));
  else if (text === "") notify("There is nothing to paste. Copy some text first.");
  else notify("The browser would not share its clipboard. Paste into the formula bar instead.");
}

/** @param {Workspace} workspace */
export function listenToClipboard(workspace) {
  const { editor } = workspace;
  /** @param {"copy" | "cut" | "paste"} name @param {(event: ClipboardEvent) => unknown} handle */
  const on = (name, handle) =>
    editor.element.addEventListener(name, (event) => {
      if (editor.isOpen) return;
      event.preventDefault();
      handle(event);
    });
  on("copy", (event) => workspace.selection && copy(workspace, workspace.selection, event));
  on("cut", async (event) => {
    const { selection } = workspace;
    if (!selection) return;
    const { target } = selection;
    if (await copy(workspace, selection, event)) workspace.edit(target, { clear: true });
  });
  on("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text) workspace.paste(fromText(text));
  });

  // A touch screen pastes into a field that is open, by a long press or from its keyboard. Several
  // cells' worth of text that lands in an empty field is meant for several cells.
  for (const field of [editor.element, editor.bar]) {
    /** @param {Event} event @param {string | null} [text] */
    const spread = (event, text) => {
      const isAmending = editor.isOpen && field.value !== "";
      if (event.defaultPrevented || isAmending) return;
      if (!text?.trim() || !/[\t\n]/.test(text)) return;
      event.preventDefault();
      workspace.cancel();
      workspace.paste(fromText(text));
    };
    field.addEventListener("paste", (event) => spread(event, event.clipboardData?.getData("text")));
    field.addEventListener("beforeinput", (event) => spread(event, event.data));
  }
}
