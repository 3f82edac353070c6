// Wires the page together.

import { listenToClipboard } from "./clipboard.js";
import { Connection } from "./connection.js";
import { byId, part } from "./dom.js";
import { Editor } from "./editor.js";
import { Grid } from "./grid.js";
import { Header } from "./header.js";
import { listenToKeys } from "./keys.js";
import { Menu } from "./menu.js";
import { listenToPointer } from "./pointer.js";
import { TabStrip } from "./tabs.js";
import { Workspace } from "./workspace.js";

function tabInAddress() {
  const found = /^#gid=(\d+)/.exec(location.hash);
  return found && Number(found[1]);
}

const connection = new Connection();
const editor = new Editor(part("editor", HTMLTextAreaElement), part("entry", HTMLTextAreaElement));
const grid = new Grid(byId("scroller"), byId("grid"), byId("placeholder"));
const workspace = new Workspace(connection, grid, editor, new Menu(byId("menu"), editor.element));
const strip = new TabStrip(workspace);
const header = new Header(workspace);

listenToKeys(workspace);
listenToPointer(workspace);
listenToClipboard(workspace);
grid.scroller.addEventListener("scroll", () => workspace.draw());
new ResizeObserver(() => workspace.draw()).observe(grid.scroller);
addEventListener("hashchange", () => workspace.openTab(tabInAddress()));
// When the button that had the focus is redrawn, typing still goes to the cursor's cell.
addEventListener("keydown", (event) => event.target === document.body && editor.focus());
addEventListener("beforeunload", (event) => {
  if (workspace.hasUnsavedWork) event.preventDefault();
});

workspace.openTab(tabInAddress());
connection.watch({
  view(view) {
    const { tabs, tab } = view;
    header.show(view);
    grid.element.ariaLabel = tabs.find(({ id }) => id === tab.id)?.title ?? null;
    if (tabInAddress() !== tab.id) history.replaceState(null, "", `#gid=${tab.id}`);
    strip.show(tabs, tab.id);
    workspace.receive(tab);
  },
  closed(message, files) {
    const title = "Local spreadsheet";
    header.show({ title, private: false, trashed: false, isOwner: false, files });
    grid.element.ariaLabel = null;
    strip.show([], null);
    workspace.close(message);
  },
  trouble(text) {
    // Set only when it changes, or a screen reader would say it at every poll.
    if (byId("status").textContent !== text) byId("status").textContent = text;
  },
});
