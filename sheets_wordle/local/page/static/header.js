// The top of the page: this file and the others, who the window acts as, and the owner's buttons.
// The role is kept in the address, as `?as=student` or `?as=EMAIL`, so that each window has its own.

import { byId, part, within } from "./dom.js";
import { changeFile, fileMenu, openBlank, ShareDialog } from "./files.js";
import { notify } from "./notice.js";

/** @import { Workspace } from "./workspace.js" */

export class Header {
  #role = part("role", HTMLSelectElement);
  #email = part("email", HTMLInputElement);
  #drawn = "";
  /** @type {FileView | null} */
  #file = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    const given = new URLSearchParams(location.search).get("as") ?? "teacher";
    this.#role.value = given === "teacher" ? "teacher" : "student";
    this.#email.value = given.includes("@") ? given : "";
    this.#takeRole();
    this.#email.addEventListener("input", () => this.#takeRole());
    this.#email.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      workspace.editor.focus();
    });
    this.#role.addEventListener("change", () => {
      this.#takeRole();
      workspace.editor.focus();
    });
    byId("header").addEventListener("click", (event) => this.#leave(event));
    const sharing = new ShareDialog(() => workspace.editor.focus());
    byId("share").addEventListener("click", () => {
      workspace.commit();
      void sharing.open();
    });
    byId("file").addEventListener("click", () => {
      workspace.commit();
      if (!this.#file) return;
      workspace.menu.open(fileMenu(this.#file), byId("file").getBoundingClientRect());
    });
    byId("restore").addEventListener("click", () => changeFile({ trashed: false }));
    byId("new").addEventListener("click", async () => {
      workspace.commit();
      await workspace.connection.delivered;
      await openBlank(notify);
    });
  }

  #takeRole() {
    const { connection } = this.workspace;
    const student = this.#role.value === "student";
    const address = this.#email.value.trim();
    this.workspace.commit(); // as the person who typed it
    const url = new URL(location.href);
    url.search = student ? String(new URLSearchParams({ as: address || "student" })) : "";
    history.replaceState(null, "", url);
    part("home", HTMLAnchorElement).search = url.search;
    this.#email.hidden = !student;
    byId("new").hidden = student;
    connection.user = student ? address : null;
    connection.refresh();
  }

  /**
   * Follows a link to another file once the typing is saved.
   * @param {MouseEvent} event
   */
  async #leave(event) {
    const link = within(event, "a");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.workspace.commit();
    await this.workspace.connection.delivered;
    location.assign(link.href);
  }

  /** @param {FileView} shown */
  show(shown) {
    const { title, private: isPrivate, trashed, isOwner, files } = shown;
    this.#file = shown;
    // Drawing the links again would take them from under a click.
    const state = JSON.stringify([title, isPrivate, trashed, isOwner, files, location.search]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    document.title = title;
    byId("title").textContent = title;
    byId("private").hidden = !isPrivate;
    byId("binned").hidden = !trashed;
    for (const id of ["file", "share", "restore"]) byId(id).hidden = !isOwner;
    byId("files").hidden = !files.length;
    byId("files").replaceChildren(
      ...files.map((file) =>
        Object.assign(document.createElement("a"), {
          href: file.path + location.search,
          textContent: `Open “${file.title}”`,
          className: file.private ? "private" : "",
        }),
      ),
    );
  }
}
