// Texts as a program reads or prints them, and the library's own HTML.

import { make } from "../elements.js";
import { t } from "../wording.js";

/** A browser lays out a megabyte of text too slowly. */
const MOST_LINES = 400;
const MOST_COLUMNS = 400;

/**
 * @param {string} title
 * @param {string} text
 * @param {number | null} [markedLine] From 1. It is marked and scrolled to.
 * @returns {HTMLElement}
 */
export function makeListing(title, text, markedLine = null) {
  const lines = text.trimEnd().split("\n");
  const marked = (markedLine ?? 0) - 1;
  const first = Math.max(0, marked - MOST_LINES / 2);
  const shown = lines.slice(first, first + MOST_LINES).map((line, index) => {
    const clipped = line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line;
    return first + index === marked ? make("mark", {}, `${clipped}\n`) : `${clipped}\n`;
  });
  if (first > 0) shown.unshift("…\n");
  if (first + MOST_LINES < lines.length) shown.push("…");
  const content = text.trim() === "" ? [make("em", {}, t("nothing"))] : shown;
  const listing = make("pre", { tabIndex: 0 }, ...content);
  requestAnimationFrame(() => {
    const mark = listing.querySelector("mark");
    if (mark) listing.scrollTop = mark.offsetTop - listing.clientHeight / 2;
  });
  return make("figure", { className: "listing" }, make("figcaption", {}, title), listing);
}

/**
 * @param {...HTMLElement} parts
 * @returns {HTMLElement} They stand side by side where there is room.
 */
export function makePair(...parts) {
  return make("div", { className: "pair" }, ...parts);
}

/**
 * @param {string} html From the library's own documents, never from a user.
 * @returns {HTMLElement} Its headings are at least of level 3, below the task's name.
 */
export function makeProse(html) {
  const innerHTML = html.replace(/<(\/?)h(\d)>/g, (_, slash, level) => {
    return `<${slash}h${Math.max(Number(level) + 1, 3)}>`;
  });
  const prose = make("div", { className: "text", innerHTML });
  // They may have to be scrolled.
  for (const wide of prose.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  for (const corner of prose.querySelectorAll("th:empty")) corner.replaceWith(make("td", {}));
  return prose;
}
