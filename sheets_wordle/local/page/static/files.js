// What the owner does to whole files: make, name, bin, share and transfer them.

import { byId, part } from "./dom.js";
import { notify } from "./notice.js";

/**
 * @param {string} url @param {object} [change] Without it, nothing is changed.
 * @returns {Promise<unknown>} Rejects with a message for the person.
 */
async function ask(url, change) {
  const request = change && { method: "POST", body: JSON.stringify(change) };
  const reply = await fetch(url, request).catch(() => null);
  if (!reply) throw new Error("The server is away. Try again when it is back.");
  const said = await reply.json();
  if (!reply.ok) throw new Error(said.message);
  return said;
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {(message: string) => void} complain */
export async function openBlank(complain) {
  try {
    location.assign(/** @type {{path: string}} */ (await ask("/spreadsheets", {})).path);
  } catch (error) {
    complain(messageOf(error));
  }
}

/** @param {object} change The next view shows what came of it. */
export const changeFile = (change) =>
  ask("file", change).catch((error) => notify(messageOf(error)));

/** @param {FileView} file @returns {MenuItem[]} */
export function fileMenu({ title, trashed }) {
  const rename = () => {
    const wanted = prompt("Rename this file", title);
    if (wanted !== null) void changeFile({ title: wanted });
  };
  return [
    { label: "Rename", run: rename },
    { label: trashed ? "Restore" : "Move to the bin", run: () => changeFile({ trashed: !trashed }) },
  ];
}

export class ShareDialog {
  #dialog = part("sharing", HTMLDialogElement);
  #address = part("share-address", HTMLInputElement);
  #kind = part("share-kind", HTMLSelectElement);
  #role = part("share-role", HTMLSelectElement);
  #link = part("share-link", HTMLSelectElement);
  #editorsCanShare = part("share-onward", HTMLInputElement);

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#dialog.addEventListener("close", onClose);
    byId("share-done").addEventListener("click", () => this.#dialog.close());
    this.#link.addEventListener("change", () => this.#send({ link: this.#link.value }));
    this.#editorsCanShare.addEventListener("change", () =>
      this.#send({ editorsCanShare: this.#editorsCanShare.checked }),
    );
    byId("share-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#add();
    });
  }

  /** Until the file is shared with the game, the game's address is filled in. */
  async open() {
    const sharing = await this.#send();
    this.#clearForm();
    if (sharing && !sharing.shares.some(({ to }) => to === sharing.game)) {
      this.#address.value = sharing.game;
    }
    this.#dialog.showModal();
    this.#address.select();
  }

  async #add() {
    const change = { to: this.#address.value, kind: this.#kind.value, role: this.#role.value };
    const question = `Make ${change.to} the owner? The present owner stays on as an editor.`;
    if (change.role === "owner" && !confirm(question)) return;
    if (await this.#send(change)) this.#clearForm();
  }

  /** The choices go back too, or the next person to be added might be made the owner. */
  #clearForm() {
    part("share-form", HTMLFormElement).reset();
  }

  /**
   * Resolves to the file's sharing, or to null after saying what went wrong.
   * @param {object} [change]
   */
  async #send(change) {
    try {
      const sharing = /** @type {SharingView} */ (await ask("file", change));
      this.#show(sharing);
      byId("share-trouble").textContent = "";
      return sharing;
    } catch (error) {
      byId("share-trouble").textContent = messageOf(error);
      return null;
    }
  }

  /** @param {SharingView} sharing */
  #show({ owner, shares, link, everyCaller, everyWindow, editorsCanShare }) {
    this.#link.value = link ?? "";
    this.#editorsCanShare.checked = editorsCanShare;
    const rows = [this.#row(owner, "owner")];
    for (const { to, kind, role } of shares) {
      rows.push(this.#row(to, kind === "user" ? role : `${kind}, ${role}`, { remove: to }));
    }
    if (everyCaller) {
      rows.push(this.#row("Every program on this computer", everyCaller, { everyCaller: false }));
    }
    if (everyWindow) {
      rows.push(this.#row("Every student on this computer", "editor", { everyWindow: false }));
    }
    byId("shares").replaceChildren(...rows);
  }

  /** @param {string} name @param {string} role @param {object} [removal] What its button sends. */
  #row(name, role, removal) {
    const item = document.createElement("li");
    item.append(`${name} (${role})`);
    if (!removal) return item;
    const button = document.createElement("button");
    button.textContent = "Remove";
    button.ariaLabel = `Remove ${name}`;
    button.addEventListener("click", async () => {
      await this.#send(removal);
      this.#address.focus();
    });
    item.append(button);
    return item;
  }
}
