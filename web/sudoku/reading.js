// What the library makes of typed puzzles.

import { call } from "../api.js";
import { count } from "../elements.js";

/** @typedef {{cells: string, clashes: number[], solutions: number}} Reading 2 solutions stands for more. */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {"line" | null} [from] Takes each line as a puzzle, even if it goes on from the one before.
 * @returns {Promise<Reading[]>}
 */
export async function read(text, signal, from = null) {
  /** @type {{puzzles: Reading[]}} */
  const { puzzles } = await call("sudoku/read", { text, from }, signal);
  return puzzles;
}

/**
 * @param {Reading} reading
 * @returns {string}
 */
export function verdict({ clashes, solutions }) {
  if (clashes.length > 0) return `${count(clashes.length, "clue")} clash`;
  return ["no solution", "sound", "needs more clues"][solutions];
}
