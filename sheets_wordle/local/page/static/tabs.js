// The strip of tabs, and the list of all of them.

import { byId } from "./dom.js";
import { addTab, changeTab, tabMenu } from "./menus.js";
import { colour } from "./styles.js";

/** @import { Workspace } from "./workspace.js" */

export class TabStrip {
  /** @type {TabLabel[]} */
  #tabs = [];
  /** @type {number | null} */
  #current = null;
  element = byId("tabs");

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    const all = byId("all-tabs");
    all.addEventListener("click", () =>
      workspace.menu.open(this.#list(), all.getBoundingClientRect()),
    );
    byId("add-tab").addEventListener("click", () => addTab(workspace));
    this.element.addEventListener("wheel", (event) => this.element.scrollBy(event.deltaY, 0), {
      passive: true,
    });
    byId("footer").addEventListener("keydown", ({ key }) => {
      const buttons = [...byId("footer").querySelectorAll("button")];
      const at = buttons.findIndex((button) => button === document.activeElement);
      if (key === "ArrowRight") buttons[at + 1]?.focus();
      if (key === "ArrowLeft") buttons[at - 1]?.focus();
      if (key === "Escape" || key === "F6") workspace.editor.focus();
    });
  }

  /** @param {TabLabel[]} tabs @param {number | null} current */
  show(tabs, current) {
    if (JSON.stringify(tabs) !== JSON.stringify(this.#tabs)) {
      this.element.replaceChildren(
        ...tabs.filter((tab) => !tab.hidden).map((tab) => this.#button(tab)),
      );
    }
    for (const button of this.element.querySelectorAll("button")) {
      const selected = button.dataset.gid === String(current);
      Object.assign(button, { ariaSelected: String(selected), tabIndex: selected ? 0 : -1 });
      if (selected && current !== this.#current) button.scrollIntoView({ inline: "nearest" });
    }
    byId("footer").inert = !tabs.length;
    this.#tabs = tabs;
    this.#current = current;
  }

  /**
   * Marks the tab at once, since its cells may be long in coming.
   * @param {number} id
   */
  #open(id) {
    this.show(this.#tabs, id);
    this.workspace.openTab(id);
  }

  /** @param {TabLabel} tab */
  #button(tab) {
    const button = document.createElement("button");
    Object.assign(button, {
      role: "tab",
      textContent: tab.title,
      className: tab.locked ? "locked" : "",
    });
    button.dataset.gid = String(tab.id);
    button.style.setProperty("--colour", colour(tab.colour));
    button.addEventListener("click", () => this.#open(tab.id));
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.workspace.commit();
      this.workspace.menu.open(tabMenu(this.workspace, tab), button.getBoundingClientRect());
    });
    return button;
  }

  #list() {
    return this.#tabs.map(({ id, title, hidden }) => ({
      label: hidden ? `${title} (hidden)` : title,
      faint: hidden,
      current: id === this.#current,
      run: async () => {
        if (!hidden || (await changeTab(this.workspace, id, { hidden: false }))) this.#open(id);
      },
    }));
  }
}
