// Links that carry a puzzle, a board or a tray. They keep it after the #, which no server is sent.

import { find, onClick, say } from "./elements.js";

/**
 * Makes the button NAME-share show a link in the field NAME-link, and copy it.
 * @param {string} name
 * @param {string} tab
 * @param {() => Record<string, string>} content
 */
export function offerLink(name, tab, content) {
  const field = find(`${name}-link`, HTMLInputElement);
  onClick(`${name}-share`, async () => {
    field.value = new URL(`#${tab}?${new URLSearchParams(content())}`, location.href).href;
    field.closest("label")?.removeAttribute("hidden");
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      say(`${name}-link-note`, "The link is copied");
    } catch {
      say(`${name}-link-note`, "Copy this link");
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
