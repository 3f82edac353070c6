// A short message that shows for a while and never takes the focus.

import { byId } from "./dom.js";

const SHOWN_MS = 8000;
let timer = 0;

/** @param {string} text */
export function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_MS);
}

export function dismissNotice() {
  byId("notice").hidden = true;
}
