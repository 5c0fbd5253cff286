// What the library makes of typed puzzles, for the Sudoku and messages tabs.

import { call, sentence } from "../api.js";
import { t } from "../wording.js";
import { CELL_COUNT, EMPTY_GRID, countBlanks } from "./cells.js";

/**
 * @typedef {object} Reading
 * @property {string} cells
 * @property {number[]} clashes The cells whose digit is repeated in a row, a column or a box.
 * @property {number} solutions 0, 1, or 2 for more than one.
 * @property {{message: string, help: string | null, cells: number[]} | null} fault Why it has not
 *   exactly one solution, and where to look.
 */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {"line" | null} [layout] "line" takes each line as a puzzle, even if it goes on from the
 *   one before. Null leaves it to the library to find the layout.
 * @returns {Promise<Reading[]>}
 */
export async function readPuzzles(text, signal, layout = null) {
  /** @type {{puzzles: Reading[]}} */
  const { puzzles } = await call("sudoku/read", { text, from: layout }, signal);
  return puzzles;
}

/**
 * @param {Reading} reading
 * @returns {boolean} Whether the puzzle has exactly one solution.
 */
export function isSound({ solutions }) {
  return solutions === 1;
}

/**
 * @param {Reading} reading
 * @returns {string} A few words on the puzzle.
 */
export function verdict({ cells, clashes, solutions }) {
  if (cells === EMPTY_GRID) return t("verdict-empty");
  if (clashes.length > 0) return t("verdict-clash", { count: clashes.length });
  return t("verdict-solutions", { count: solutions });
}

/**
 * @param {Reading} reading Of a puzzle that is being typed.
 * @param {boolean} isMidway Whether more clues are to come.
 * @returns {{text: string, shading: Record<string, number[]>}} How it stands, and where to look.
 */
export function diagnose({ cells, clashes, solutions, fault }, isMidway) {
  const clueCount = CELL_COUNT - countBlanks(cells);
  const clues = t("clues", { count: clueCount });
  if (!fault) return { text: t("clues-sound", { clues }), shading: {} };
  if (clueCount === 0) {
    return { text: t("clues-none"), shading: {} };
  }
  if (solutions > 1 && isMidway) return { text: t("clues-so-far", { clues }), shading: {} };
  const parts = [t("clues-faulty", { clues, fault: fault.message }), fault.help ?? []].flat();
  return { text: parts.map(sentence).join(" "), shading: { hinted: fault.cells, clash: clashes } };
}
