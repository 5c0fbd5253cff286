// Steps to show on the grid: a hint that is given away by degrees, or a whole solution.

import { decimal, t } from "../wording.js";
import { BLANK, CELL_COUNT, cellOf, sees } from "./cells.js";

/** @import { ChainLink } from "./arrows.js" */
/** @import { Candidate } from "./cells.js" */
/** @import { GridView } from "./grid.js" */

/**
 * @typedef {object} Step As the library gives it.
 * @property {string} title Of its pattern, as players call it.
 * @property {string} about How such a pattern works in general.
 * @property {number} rating
 * @property {string} text
 * @property {string} nudge
 * @property {Candidate[]} placed
 * @property {Candidate[]} removed
 * @property {Candidate[][]} premises
 * @property {Candidate[]} forcing The written digits that force a single.
 * @property {ChainLink[]} links
 * @property {number[]} focus The cells that the nudge points to.
 * @property {string} grid The digits before the step.
 * @property {string[]} candidates Each cell's, before the step.
 * @property {Candidate[]} assumed
 * @property {InnerStep[]} inner_steps Only a nested chain has any.
 */

/**
 * A step that holds only under a chain's supposition.
 * @typedef {Pick<Step, "title" | "text" | "removed" | "premises" | "links" | "assumed">
 *   & {label: string, given: Candidate[], inner_steps: InnerStep[]}} InnerStep
 */

/**
 * @typedef {object} Lesson
 * @property {Step[]} steps
 * @property {number} index Of the step that is shown. One past the last shows the solution.
 * @property {number} detail One of `Detail`.
 * @property {string | null} solution Only in a walk through the whole solution.
 */

/** @typedef {{heading?: string, text: string, note?: string}} Words For the status. */

/** How much of a step is told, in rising order. */
export const Detail = {
  /** Where to look. */
  NUDGE: 0,
  /** Also what to look for. */
  TECHNIQUE: 1,
  /** The whole argument. */
  REASON: 2,
};

/** The rating of a naked single. Easier steps are found without pencil marks. */
const LEAST_RATING_WITH_MARKS = 2.3;

/**
 * @param {string} text
 * @returns {boolean} Whether it has a cell's name in the notation of chains, such as r2c7.
 */
function namesCell(text) {
  const shapeOf = (/** @type {string} */ words) => words.replace(/\d/g, "0");
  return shapeOf(text).includes(shapeOf(t("cell-name")));
}

/**
 * @param {string} text
 * @returns {boolean} Whether a cell "sees" another in it, a term that a beginner may not know.
 */
function speaksOfSeeing(text) {
  const forms = t("seeing-words").split(" ");
  return text.split(/\P{L}+/u).some((word) => forms.includes(word));
}

/**
 * @param {Step | InnerStep} step
 * @returns {string} Its text without the lines of its inner steps.
 */
export function outlineOf({ text }) {
  return text.split("\n")[0];
}

/**
 * @param {Lesson} lesson
 * @returns {number} The greatest index that it can show.
 */
export function lastIndex({ steps, solution }) {
  return solution === null ? steps.length - 1 : steps.length;
}

/**
 * @param {Lesson} lesson
 * @returns {Words}
 */
export function wordsOf({ steps, index, detail }) {
  const step = steps[index];
  if (!step) return { heading: t("walk-end"), text: t("walk-end-about") };
  if (detail === Detail.NUDGE) return { text: step.nudge };
  const name = step.title.charAt(0).toUpperCase() + step.title.slice(1);
  if (detail === Detail.TECHNIQUE) {
    const note = joinUsed([
      { isUsed: speaksOfSeeing(step.about), text: t("legend-seeing") },
      { isUsed: index > 0, text: t("hint-simpler") },
    ]);
    return { heading: name, text: `${step.about} ${step.nudge}`, note };
  }
  const heading = [name, decimal(step.rating, 1)];
  if (steps.length > 1) heading.push(t("step-place", { step: index + 1, last: steps.length }));
  return { heading: heading.join(" · "), text: outlineOf(step), note: legendOf(step) };
}

/**
 * @param {Step} step
 * @returns {string} A key to those colours and signs that the step uses.
 */
function legendOf(step) {
  return joinUsed([
    { isUsed: step.forcing.length > 0, text: t("legend-forcing") },
    { isUsed: patternOf(step).length > 0, text: t("legend-pattern") },
    { isUsed: step.removed.length > 0, text: t("legend-removed") },
    {
      isUsed: step.links.length > 0,
      text: t("legend-arrows"),
    },
    { isUsed: namesCell(step.text), text: t("legend-cell-name") },
    { isUsed: speaksOfSeeing(step.text), text: t("legend-seeing") },
    { isUsed: step.inner_steps.length > 0, text: t("legend-inner") },
  ]);
}

/**
 * @param {{isUsed: boolean, text: string}[]} entries
 * @returns {string}
 */
function joinUsed(entries) {
  return entries.flatMap(({ isUsed, text }) => (isUsed ? [text] : [])).join(" ");
}

/**
 * @param {Step} step
 * @returns {Candidate[]} The marks that its argument rests on, without what it places.
 */
function patternOf({ premises, placed }) {
  /** @param {Candidate} one */
  const isPlaced = (one) =>
    placed.some((other) => cellOf(one) === cellOf(other) && one.digit === other.digit);
  return premises.flat().filter((candidate) => !isPlaced(candidate));
}

/**
 * @param {Lesson} lesson
 * @param {GridView} playersView
 * @param {InnerStep} [inner] To show in the place of the step that it belongs to.
 * @returns {GridView} The player's grid or the step's, with what is told of it.
 */
export function pictureOf({ steps, index, detail, solution }, playersView, inner) {
  const { clues } = playersView;
  const step = steps[index];
  if (!step) return { clues, cells: solution ?? clues };
  const needsMarks = step.rating >= LEAST_RATING_WITH_MARKS || (solution === null && index > 0);
  if (detail < Detail.REASON) {
    const showsMarks = needsMarks && detail === Detail.TECHNIQUE;
    const notes = showsMarks ? step.candidates : playersView.notes;
    return { clues, cells: step.grid, notes, shading: { hinted: step.focus } };
  }
  const told = inner ?? step;
  const { removed, links } = told;
  const placed = inner ? [] : step.placed;
  const premises = premisesOf(told);
  // A chain's arrows say where to look.
  const focus = inner || links.length > 0 ? [] : step.focus;
  return {
    clues,
    cells: step.grid,
    notes: needsMarks ? step.candidates : marksOf([...premises, ...removed, ...placed]),
    shading: {
      hinted: [...focus, ...premises.map(cellOf), ...placed.map(cellOf)],
      forcing: step.forcing.map(cellOf),
      barred: barredCells(step),
    },
    accents: { premise: premises, removed, placed, given: inner?.given ?? [] },
    links,
  };
}

/**
 * A nested chain's own `premises` take in those of all its inner steps, and so most of the grid.
 * @param {Step | InnerStep} step
 * @returns {Candidate[]} Those to accent.
 */
function premisesOf({ premises, links, assumed, inner_steps }) {
  if (inner_steps.length === 0) return premises.flat();
  return [...assumed, ...links.flatMap(({ from, to }) => [from, to])];
}

/**
 * @param {Candidate[]} candidates
 * @returns {string[]} Pencil marks that show only these.
 */
function marksOf(candidates) {
  return Array.from({ length: CELL_COUNT }, (_, cell) => {
    const digits = candidates.filter((it) => cellOf(it) === cell).map(({ digit }) => digit);
    return [...new Set(digits)].sort().join("");
  });
}

/**
 * @param {Step} step
 * @returns {number[]} The blank cells of a hidden single's house that a written digit rules out.
 */
function barredCells({ focus, forcing, placed, grid }) {
  const sameDigits = forcing.filter(({ digit }) => digit === placed[0]?.digit).map(cellOf);
  return focus.filter((cell) => grid[cell] === BLANK && sameDigits.some((it) => sees(it, cell)));
}
