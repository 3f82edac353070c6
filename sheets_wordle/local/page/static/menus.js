// What the menus of the grid and of a tab offer.

import { boxName, columnName } from "./boxes.js";
import { copyToClipboard, pasteFromClipboard } from "./clipboard.js";

/** @import { Selection } from "./selection.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {[label: string, box: Box, edit: Edit]} Offer */

/** @param {Workspace} workspace @param {DOMRect} [anchor] The cursor's cell, if not given. */
export function openGridMenu(workspace, anchor) {
  workspace.keepSelection();
  const { selection, menu } = workspace;
  if (!selection) return;
  const sides = selection.sheet.tab.rightToLeft ? ["right", "left"] : ["left", "right"];
  const offers = [
    ...lineOffers(selection, "ROWS", ["above", "below"]),
    ...lineOffers(selection, "COLUMNS", sides),
    ...sortOffers(selection),
  ];
  const items = offers.map(([label, box, edit]) => {
    // Taken now, so that the edit is refused if the cells move while the menu is open.
    const target = selection.targetOf(box);
    return { label, run: () => workspace.edit(target, edit) };
  });
  // A touch screen has no Ctrl+C or Ctrl+V.
  const clipboard = [
    { label: "Copy", run: () => copyToClipboard(workspace, selection) },
    { label: "Paste", run: () => pasteFromClipboard(workspace) },
  ];
  menu.open([...clipboard, ...items], anchor ?? workspace.revealCursor());
}

/**
 * @param {Selection} selection @param {"ROWS" | "COLUMNS"} dimension @param {string[]} sides
 * @returns {Offer[]}
 */
function lineOffers({ box }, dimension, [before, after]) {
  const [count, noun] =
    dimension === "ROWS" ? [box[2] - box[0], "row"] : [box[3] - box[1], "column"];
  const lines = `${count} ${noun}${count === 1 ? "" : "s"}`;
  return [
    [`Insert ${lines} ${before}`, box, { insert: dimension, after: false }],
    [`Insert ${lines} ${after}`, box, { insert: dimension, after: true }],
    [`Delete ${lines}`, box, { delete: dimension }],
  ];
}

/**
 * A roster's rows must stay whole, while each list of words is sorted alone, so both are offered.
 * Frozen rows are headers, and stay where they are.
 * @param {Selection} selection @returns {Offer[]}
 */
function sortOffers({ box, cursor, sheet: { rows, columns } }) {
  const several = box[0] < cursor[0] || box[2] > cursor[2];
  const top = Math.max(several ? box[0] : 0, rows.frozen);
  const bottom = several ? box[2] : rows.count;
  if (bottom - top < 2) return [];
  const by = cursor[1];
  const alone = [top, box[1], bottom, box[3]];
  /** @type {(label: string, box: Box) => Offer[]} */
  const bothWays = (label, sorted) => [
    [`${label}, A to Z`, sorted, { sort: "ASCENDING", by }],
    [`${label}, Z to A`, sorted, { sort: "DESCENDING", by }],
  ];
  return [
    ...bothWays(`Sort rows by column ${columnName(cursor[1])}`, [top, 0, bottom, columns.count]),
    ...(box[3] - box[1] < columns.count ? bothWays(`Sort only ${boxName(alone)}`, alone) : []),
  ];
}

/** @param {Workspace} workspace @param {object} request One request of a batchUpdate. */
const ask = (workspace, request) => workspace.edit(null, { request });

/** @param {Workspace} workspace @param {number} sheetId @param {object} changes */
export function changeTab(workspace, sheetId, changes) {
  const fields = Object.keys(changes).join();
  return ask(workspace, { updateSheetProperties: { properties: { sheetId, ...changes }, fields } });
}

/** @param {Workspace} workspace @param {TabLabel} tab @returns {MenuItem[]} */
export function tabMenu(workspace, { id, title }) {
  const rename = () => {
    const wanted = prompt("Rename this tab", title);
    if (wanted) changeTab(workspace, id, { title: wanted });
  };
  const remove = () => {
    if (confirm(`Delete the tab “${title}”?`)) ask(workspace, { deleteSheet: { sheetId: id } });
  };
  return [
    { label: "Rename", run: rename },
    { label: "Duplicate", run: () => ask(workspace, { duplicateSheet: { sourceSheetId: id } }) },
    { label: "Hide", run: () => changeTab(workspace, id, { hidden: true }) },
    { label: "Delete", run: remove },
  ];
}

/** @param {Workspace} workspace */
export async function addTab(workspace) {
  const sheetId = 1 + Math.floor(Math.random() * 2 ** 30);
  if (await ask(workspace, { addSheet: { properties: { sheetId } } })) workspace.openTab(sheetId);
}
