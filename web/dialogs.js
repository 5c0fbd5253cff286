// What floats above the page, and so moves nothing on it: dialogs and short notices.

import { find, make, onClick, say } from "./elements.js";
import { onLanguage } from "./wording.js";

const NOTICE_MILLISECONDS = 4000;

/** @type {() => void} */
let onConfirmed = () => {};

/** @param {string} id Escape, a click beside it and its button `.close` close it again. */
export function openDialog(id) {
  find(id, HTMLDialogElement).showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} verb For the button that agrees.
 * @param {() => void} action
 */
export function confirm(question, verb, action) {
  say("confirm-question", question);
  say("confirm-yes", verb);
  onConfirmed = action;
  openDialog("confirm");
}

/** @param {string} text To show for a few seconds, in the place of the notice before. */
export function announce(text) {
  const notice = make("p", { className: "toast" }, text);
  find("notice", HTMLElement).replaceChildren(notice);
  window.setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

onLanguage(() => find("notice", HTMLElement).replaceChildren());
onClick("confirm-yes", () => {
  find("confirm", HTMLDialogElement).close();
  onConfirmed();
});
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  // The content fills the dialog, so only its backdrop has the dialog itself as the target. The
  // second click of a double click on the opening button lands there too.
  dialog.addEventListener("mousedown", ({ target, detail }) => {
    if (target === dialog && detail === 1) dialog.close();
  });
}
