// The page's entry: the row of tabs, and the addresses that lead to them.
//
// The address says what is shown. `#slime` names a tab, and `#slime?board=...` also brings work.
// `#solve-slime` is a task, which the first tab shows in the place of the front door.

import { closeDialogs } from "./dialogs.js";
import { showDoor, taskAt } from "./door.js";
import { find } from "./elements.js";
import { offerLanguages } from "./language.js";
import * as messages from "./messages/tab.js";
import * as sandwich from "./sandwich/tab.js";
import * as slime from "./slime/tab.js";
import * as sudoku from "./sudoku/tab.js";
import { offerForgetting } from "./work/forget.js";

/**
 * @typedef {object} Tab
 * @property {() => void} [start] Called once, when the tab is first shown.
 * @property {(link: URLSearchParams) => void} [open] Takes in the work that a link carries.
 */

/** @type {Record<string, Tab>} In the order of their buttons. */
const TABS = { start: {}, sudoku, messages, slime, sandwich };
const NAMES = Object.keys(TABS);
const unstarted = new Set(NAMES);

/**
 * @param {string} name
 * @returns {HTMLButtonElement}
 */
function buttonOf(name) {
  return find(`tab-${name}`, HTMLButtonElement);
}

function followAddress() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const shown = NAMES.includes(wanted) ? wanted : NAMES[0];
  closeDialogs();
  for (const name of NAMES) {
    const isShown = name === shown;
    buttonOf(name).ariaSelected = `${isShown}`;
    buttonOf(name).tabIndex = isShown ? 0 : -1;
    find(`panel-${name}`, HTMLElement).hidden = !isShown;
  }
  if (unstarted.has(shown)) {
    unstarted.delete(shown);
    TABS[shown].start?.();
  }
  const task = taskAt(wanted);
  if (shown === "start") showDoor(task);
  if (query) TABS[shown].open?.(new URLSearchParams(query));
  // A link is taken in once, so that a reload keeps what was done with it since.
  history.replaceState(null, "", `#${task ? wanted : shown}`);
}

/** @param {string} name */
function choose(name) {
  if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
  followAddress();
  buttonOf(name).focus();
}

/**
 * Moves along the row of tabs, and round its ends.
 * @param {KeyboardEvent} event
 * @param {number} index Of the tab that has the focus.
 */
function press(event, index) {
  /** @type {Record<string, number>} */
  const destinations = {
    ArrowLeft: (index + NAMES.length - 1) % NAMES.length,
    ArrowRight: (index + 1) % NAMES.length,
    Home: 0,
    End: NAMES.length - 1,
  };
  // With Alt, the arrows are the browser's Back and Forward.
  if (event.altKey || !(event.key in destinations)) return;
  event.preventDefault();
  choose(NAMES[destinations[event.key]]);
}

NAMES.forEach((name, index) => {
  buttonOf(name).addEventListener("click", () => choose(name));
  buttonOf(name).addEventListener("keydown", (event) => press(event, index));
});
offerLanguages();
offerForgetting();
window.addEventListener("hashchange", followAddress);
followAddress();
