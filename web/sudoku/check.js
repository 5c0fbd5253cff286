// The faults of a game in words, and their repair.

import { t } from "../wording.js";
import { cellOf } from "./cells.js";
import { erase, mark } from "./game.js";

/** @import { Candidate } from "./cells.js" */
/** @import { Game } from "./game.js" */
/** @import { Step } from "./lesson.js" */

/**
 * The library's reply. At most one of its three lists has entries.
 * @typedef {object} Hint
 * @property {Candidate[]} mistakes
 * @property {Candidate[]} lost_marks True candidates that were struck out.
 * @property {Step[]} steps Up to the next digit.
 * @property {number | null} stuck_on The index of the hardest.
 * @property {string[]} candidates
 */

/**
 * What a check has found.
 * @typedef {object} Finding
 * @property {string} text
 * @property {number[]} cells Those at fault.
 * @property {Game | null} repaired The game without the fault.
 */

/** Further cells are only counted. */
const MOST_CELLS_NAMED = 3;

/**
 * @param {Game} game
 * @param {Hint} hint
 * @returns {Finding | null}
 */
export function findFault(game, { mistakes, lost_marks: lostMarks }) {
  if (mistakes.length > 0) {
    const names = mistakes.map((it) => t("digit-at", { digit: it.digit, place: placeOf(it) }));
    return {
      text: t("mistakes", { list: listOf(names) }),
      cells: mistakes.map(cellOf),
      repaired: mistakes.map(cellOf).reduce(erase, game),
    };
  }
  if (lostMarks.length === 0) return null;
  // Naming the digit would give it away.
  const places = listOf(lostMarks.map(placeOf));
  return {
    text: t("lost-marks", { list: places }),
    cells: lostMarks.map(cellOf),
    repaired: lostMarks.reduce((before, it) => mark(before, cellOf(it), `${it.digit}`), game),
  };
}

/**
 * @param {Candidate} candidate
 * @returns {string}
 */
function placeOf({ row, col }) {
  return t("place", { row, col });
}

/**
 * @param {string[]} names
 * @returns {string}
 */
function listOf(names) {
  const unnamed = names.length - MOST_CELLS_NAMED;
  const rest = unnamed > 0 ? [t("and-more", { count: unnamed })] : [];
  return [...names.slice(0, MOST_CELLS_NAMED), ...rest].join("; ");
}
