// Hints, one at a time, and the editorial with our programs. Nothing shows until it is asked for.

import { call, saveFile } from "../api.js";
import { find, make, onClick, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { makeListing, makeProse } from "./listing.js";

/** @import { TaskName } from "./tab.js" */

/** @typedef {{file: string, caption: string, source: string}} Solution */
/** @typedef {{hints: string[], solution: string, programs: Solution[], appendix: string}} Editorial */
/** @typedef {(file: string, source: string) => void} Opener Puts a program into the editor. */

const lane = new Lane();
const hints = find("solve-hint-list", HTMLElement);
const editorial = find("solve-editorial-text", HTMLElement);

/** @type {TaskName} */
let task;
/** @type {Opener | undefined} */
let openSource;

/** @param {TaskName} name */
export function resetEditorial(name) {
  task = name;
  lane.reset();
  hints.replaceChildren();
  editorial.replaceChildren();
  say("solve-hint", "Show the first hint");
  show("solve-hint", true);
  show("solve-spoiler", true);
}

/** @param {Opener} opener */
export function offerEditor(opener) {
  openSource = opener;
}

/**
 * @param {Solution} solution
 * @returns {HTMLElement}
 */
function makeProgram({ file, caption, source }) {
  const save = () => saveFile(new Blob([source]), file);
  const open = () => openSource?.(file, source);
  const actions = make(
    "div",
    { className: "row seldom" },
    make("button", { onclick: open, hidden: !openSource }, "Open in the editor"),
    make("button", { onclick: save }, "Save"),
  );
  const content = make("div", { className: "fields" }, actions, makeListing(file, source));
  return make("details", {}, make("summary", {}, caption), content);
}

onClick("solve-hint", (button) => {
  lane.run(button, async (signal) => {
    /** @type {Editorial} */
    const { hints: all } = await call("task/editorial", { task }, signal);
    const number = hints.childElementCount + 1;
    const heading = make("h3", {}, `Hint ${number} of ${all.length}`);
    const hint = make("li", { tabIndex: -1 }, heading, makeProse(all[number - 1]));
    hints.append(hint);
    hint.focus();
    say("solve-hint", "Show the next hint");
    show("solve-hint", number < all.length);
  });
});

onClick("solve-reveal", (button) => {
  lane.run(button, async (signal) => {
    /** @type {Editorial} */
    const { solution, programs, appendix } = await call("task/editorial", { task }, signal);
    const heading = make("h3", {}, "Our programs");
    const list = make("div", {}, heading, ...programs.map(makeProgram));
    editorial.replaceChildren(makeProse(solution), list, makeProse(appendix));
    show("solve-spoiler", false);
    editorial.focus({ preventScroll: true });
  });
});

// The page's address names what is shown, so a link within the text must leave it alone.
editorial.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  document.getElementById(link.hash.slice(1))?.scrollIntoView();
});
