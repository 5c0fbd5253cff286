// Links that carry a puzzle, a board or a tray. They hold it after the #, a part of the address
// that browsers send to no server. Their formats are promised: see docs/reference/page-formats.md.

import { announce } from "../dialogs.js";
import { find, onClick, say } from "../elements.js";
import { t } from "../wording.js";

/**
 * Chat programs take dots for the end of a sentence, and cut a link off at them.
 * @param {string} text A puzzle or a board.
 * @returns {string} The same with 0 for each dot.
 */
export function withoutDots(text) {
  return text.replaceAll(".", "0");
}

/**
 * Says what has become of the work in a link.
 * @param {"game" | "board" | "tray"} kind
 * @param {boolean} isAdded
 */
export function announceLink(kind, isAdded) {
  announce(isAdded ? t("link-added", { kind }) : t("link-known", { kind }));
}

/**
 * Makes the button NAME-share show a link in the field NAME-link, and copy it.
 * @param {string} name
 * @param {string} tab The tab that the link opens.
 * @param {() => Record<string, string>} parameters Gives the present work, for the tab's `open`.
 */
export function offerLink(name, tab, parameters) {
  const field = find(`${name}-link`, HTMLInputElement);
  onClick(`${name}-share`, async () => {
    const query = new URLSearchParams(parameters());
    field.value = new URL(`#${tab}?${query}`, location.href).href;
    field.closest("label")?.removeAttribute("hidden");
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      say(`${name}-link-note`, t("link-copied"));
    } catch {
      say(`${name}-link-note`, t("link-copy"));
    }
  });
}

/**
 * Takes away a link that no longer shows the work.
 * @param {string} name
 */
export function dropLink(name) {
  find(`${name}-link`, HTMLElement).closest("label")?.setAttribute("hidden", "");
}
