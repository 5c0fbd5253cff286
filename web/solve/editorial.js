// Hints, one at a time, and the editorial with our programs. Nothing shows until it is asked for.

import { call, saveFile } from "../api.js";
import { find, make, onClick, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { onLanguage, t } from "../wording.js";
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
  say("solve-hint", t("hints-first"));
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
    make("button", { onclick: open, hidden: !openSource }, t("open-in-editor")),
    make("button", { onclick: save }, t("save")),
  );
  const content = make("div", { className: "fields" }, actions, makeListing(file, source));
  return make("details", {}, make("summary", {}, caption), content);
}

/**
 * @param {string[]} all
 * @param {number} count So many of them are shown.
 */
function showHints(all, count) {
  const items = all.slice(0, count).map((hint, index) => {
    const heading = make("h3", {}, t("hints-place", { number: index + 1, count: all.length }));
    return make("li", { tabIndex: -1 }, heading, makeProse(hint));
  });
  hints.replaceChildren(...items);
  say("solve-hint", count > 0 ? t("hints-next") : t("hints-first"));
  show("solve-hint", count < all.length);
}

/** @param {Editorial} texts */
function showSolution({ solution, programs, appendix }) {
  const list = make("div", {}, make("h3", {}, t("our-programs")), ...programs.map(makeProgram));
  editorial.replaceChildren(makeProse(solution), list, makeProse(appendix));
  show("solve-spoiler", false);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Editorial>}
 */
function fetchEditorial(signal) {
  return call("task/editorial", { task }, signal);
}

onClick("solve-hint", (button) => {
  lane.run(button, async (signal) => {
    showHints((await fetchEditorial(signal)).hints, hints.childElementCount + 1);
    /** @type {HTMLElement} */ (hints.lastElementChild).focus();
  });
});

onClick("solve-reveal", (button) => {
  lane.run(button, async (signal) => {
    showSolution(await fetchEditorial(signal));
    editorial.focus({ preventScroll: true });
  });
});

onLanguage(() => {
  if (!hints.hasChildNodes() && !editorial.hasChildNodes()) return;
  lane.run(find("solve-parts", HTMLElement), async (signal) => {
    const texts = await fetchEditorial(signal);
    showHints(texts.hints, hints.childElementCount);
    if (editorial.hasChildNodes()) showSolution(texts);
  });
});

// The page's address names what is shown, so a link within the text must leave it alone.
editorial.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  document.getElementById(link.hash.slice(1))?.scrollIntoView();
});
