// The tabs. Each puzzle starts when its tab is first shown.

import { find } from "./form.js";
import * as sandwich from "./sandwich.js";
import * as slime from "./slime.js";
import * as sudoku from "./sudoku.js";

const unstarted = new Map([
  ["sudoku", sudoku.start],
  ["slime", slime.start],
  ["sandwich", sandwich.start],
]);
const names = [...unstarted.keys()];

/** @param {string} name */
const tabOf = (name) => find(`tab-${name}`, HTMLButtonElement);

/** @param {string} wanted */
function show(wanted) {
  const shown = names.includes(wanted) ? wanted : names[0];
  for (const name of names) {
    Object.assign(tabOf(name), { ariaSelected: `${name === shown}`, tabIndex: name === shown ? 0 : -1 });
    find(`panel-${name}`, HTMLElement).hidden = name !== shown;
  }
  history.replaceState(null, "", `#${shown}`);
  unstarted.get(shown)?.();
  unstarted.delete(shown);
}

names.forEach((name, index) => {
  tabOf(name).addEventListener("click", () => show(name));
  tabOf(name).addEventListener("keydown", (event) => {
    /** @type {Record<string, number>} */
    const places = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 };
    const next = event.key in places && names.at(places[event.key]);
    if (!next) return;
    event.preventDefault();
    show(next);
    tabOf(next).focus();
  });
});
window.addEventListener("hashchange", () => show(location.hash.slice(1)));
show(location.hash.slice(1));
