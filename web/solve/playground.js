// Links from a task's input to the tab in which one can play with it.

import { make } from "../elements.js";
import { toLink as trayLink } from "../sandwich/tray.js";
import { toLink as boardLink } from "../slime/boards.js";
import { t } from "../wording.js";

/** @import { TaskName } from "./tab.js" */

/** @type {Record<TaskName, {tab: string, link: (lines: string[]) => Record<string, string>}>} */
const PLAYGROUNDS = {
  sudoku: { tab: "messages", link: ([, first]) => ({ word: first.split(" ")[1] }) },
  slime: { tab: "slime", link: boardLink },
  sandwich: { tab: "sandwich", link: ([, ...rows]) => trayLink(rows) },
};

/**
 * @param {TaskName} task
 * @param {string} input In exactly the statement's format.
 * @returns {HTMLAnchorElement}
 */
export function makePlaygroundLink(task, input) {
  const { tab, link } = PLAYGROUNDS[task];
  const query = new URLSearchParams(link(input.trim().split("\n")));
  return make("a", { href: `#${tab}?${query}`, className: "button" }, t("playground"));
}
