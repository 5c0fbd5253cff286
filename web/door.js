// The first tab: the front door, or one of the tasks behind it, whose code comes when it is opened.

import { find, show } from "./elements.js";

/** @import { TaskName } from "./solve/tab.js" */

/** @type {TaskName[]} */
const TASKS = ["sudoku", "slime", "sandwich"];

/**
 * @param {string} place What the address has after its #.
 * @returns {TaskName | undefined}
 */
export function taskAt(place) {
  return TASKS.find((task) => place === `solve-${task}`);
}

/** @param {TaskName | undefined} task None for the front door. */
export async function showDoor(task) {
  const isChange = find(task ? "solve" : "door", HTMLElement).hidden;
  show("door", !task);
  show("solve", Boolean(task));
  if (isChange) scrollTo(0, 0);
  if (!task) return;
  const tab = await import("./solve/tab.js").catch(() => null);
  show("solve-missing", !tab);
  tab?.showTask(task);
  // The link that led here is hidden now.
  if (isChange) find("solve-title", HTMLElement).focus({ preventScroll: true });
}
