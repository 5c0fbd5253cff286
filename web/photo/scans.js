// The grids that the library finds in photos, as values that a person's corrections replace.

import { Outage, Refusal, callWithBody } from "../api.js";
import { BLANK, EMPTY_GRID, cellOf, withDigit } from "../sudoku/cells.js";
import { t } from "../wording.js";

/**
 * @typedef {object} Scan
 * @property {string} clues
 * @property {string} cells The clues and the player's digits.
 * @property {number[]} doubtful The cells that nobody has compared with the photo yet.
 * @property {ImageBitmap} picture The grid's part of the photo, straightened.
 * @property {boolean} isWanted
 */

/**
 * @typedef {object} ScanReply
 * @property {string} clues
 * @property {string} entries
 * @property {{row: number, col: number}[]} doubtful
 * @property {string} straightened A PNG in Base64.
 */

/** The library refuses a larger file. */
const MOST_MEBIBYTES = 64;

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Scan[]>}
 * @throws {Refusal} One that names the file.
 */
export async function scanFile(file, signal) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Refusal(t("photo-large", { file: file.name, limit: MOST_MEBIBYTES }), null);
  }
  try {
    /** @type {{grids: ScanReply[]}} */
    const { grids } = await callWithBody("sudoku/scan", file, signal);
    const scans = await Promise.all(grids.map(scanOf));
    signal.throwIfAborted();
    return scans;
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Outage) throw error;
    throw new Refusal(`${file.name}: ${error.message}`, null);
  }
}

/**
 * @param {ScanReply} reply
 * @returns {Promise<Scan>}
 */
async function scanOf({ clues, entries, doubtful, straightened }) {
  const cells = [...clues].map((clue, cell) => (clue === BLANK ? entries[cell] : clue)).join("");
  const png = Uint8Array.from(atob(straightened), (byte) => byte.charCodeAt(0));
  return {
    // In a grid that is all handwriting, every digit counts as a clue.
    clues: clues === EMPTY_GRID ? cells : clues,
    cells,
    doubtful: doubtful.map(cellOf),
    picture: await createImageBitmap(new Blob([png])),
    isWanted: true,
  };
}

/**
 * @param {Scan} scan
 * @param {number} cell
 * @param {{digit: string, isClue: boolean}} content The digit may be `BLANK`.
 * @returns {Scan} With that in the cell, which is then no longer in doubt.
 */
export function corrected(scan, cell, { digit, isClue }) {
  return {
    ...scan,
    clues: withDigit(scan.clues, cell, isClue ? digit : BLANK),
    cells: withDigit(scan.cells, cell, digit),
    doubtful: scan.doubtful.filter((other) => other !== cell),
  };
}
