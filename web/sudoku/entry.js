// Entering a puzzle from paper, for the Sudoku and messages tabs. It works as typing a line of 81
// characters does: a digit or a blank moves the caret on, and Backspace takes back the last one.

import { isForControl, isShortcut } from "../keys.js";
import { t } from "../wording.js";
import { BLANK, CELL_COUNT, DIGITS, EMPTY_GRID, SIDE, withDigit } from "./cells.js";
import { SudokuGrid } from "./grid.js";
import { BACKSPACE, DELETE, SKIP, fillPad, padKeyOf } from "./pad.js";

/** @import { PadKey } from "./pad.js" */

/**
 * @typedef {object} EntryOwner
 * @property {(cells: string) => void} onEdit It answers with `draw`.
 * @property {() => void} onEnter
 * @property {() => boolean} onOverflow For a key after the last cell. It may turn to another
 *   puzzle with `rewind` and `draw`, and says whether it has.
 */

const LAST_CELL = CELL_COUNT - 1;
/** In the order of a pad of two rows. */
const KEYS = [...DIGITS.slice(0, 5), BACKSPACE, ...DIGITS.slice(5), SKIP];
/** A row or a few, which are pasted as if they were typed. */
const FRAGMENT = /^[\d.]{1,80}$/;

export class ClueEntry {
  #cells = EMPTY_GRID;
  /** The cell that takes the next key, or `CELL_COUNT` once the last has had one. */
  #caret = 0;
  /** @type {"typed" | "pointed" | "placed"} How the caret came there: the last is the owner's doing. */
  #arrival = "placed";
  #grid;
  #owner;

  /**
   * @param {HTMLElement} gridHost
   * @param {HTMLElement} padHost
   * @param {EntryOwner} owner
   */
  constructor(gridHost, padHost, owner) {
    this.#owner = owner;
    this.#grid = new SudokuGrid(
      gridHost,
      () => t("grid-typed"),
      () => {
        this.#caret = this.#grid.selected;
        this.#arrival = "pointed";
      },
    );
    fillPad(padHost, KEYS, (key) => this.#obey(key));
  }

  /** @returns {boolean} Whether rows are still to come, so that missing clues are no fault yet. */
  get isMidway() {
    const isRestBlank = this.#cells.endsWith(EMPTY_GRID.slice(this.#caret));
    return this.#arrival === "typed" && this.#caret < CELL_COUNT - SIDE && isRestBlank;
  }

  /**
   * If one cell has changed from outside, as by an undo, the caret goes where that edit leaves it.
   * @param {string} cells
   * @param {Record<string, number[]>} shading
   */
  draw(cells, shading) {
    const changed = [...cells].flatMap((it, at) => (it === this.#cells[at] ? [] : [at]));
    const [cell] = changed;
    if (changed.length === 1) this.#moveTo(cells[cell] === BLANK ? cell : cell + 1, "typed");
    this.#cells = cells;
    this.#grid.draw({ cells, clues: cells, shading });
  }

  /** Puts the caret on the first cell. */
  rewind() {
    this.#moveTo(0, "placed");
  }

  /** Puts the caret after the last clue, where typing would go on. */
  resume() {
    this.#moveTo(this.#cells.replace(/\.+$/, "").length, "placed");
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (isShortcut(event) || isForControl(event)) return;
    const padKey = padKeyOf(event);
    if (padKey) {
      this.focus();
      this.#obey(padKey.key);
    } else if (event.key === "Enter") {
      this.#arrival = "placed";
      this.#owner.onEnter();
    } else if (!this.#grid.navigate(event.key)) return;
    event.preventDefault();
  }

  /**
   * Types a pasted text at the caret, if it is less than a puzzle and fits.
   * @param {string} text
   * @returns {boolean} Whether it did.
   */
  paste(text) {
    const typed = text.replace(/\s/g, "").replaceAll(SKIP, BLANK);
    const start = this.#caret;
    const end = start + typed.length;
    if (!FRAGMENT.test(typed) || end > CELL_COUNT) return false;
    this.#moveTo(end, "typed");
    this.#edit(this.#cells.slice(0, start) + typed + this.#cells.slice(end));
    return true;
  }

  /** @param {PadKey} key */
  #obey(key) {
    if (key === DELETE) this.#edit(withDigit(this.#cells, this.#grid.selected, BLANK));
    else if (key === BACKSPACE) this.#takeBack();
    else if (this.#caret < CELL_COUNT || this.#owner.onOverflow()) {
      const cell = this.#caret;
      this.#moveTo(cell + 1, "typed");
      this.#edit(withDigit(this.#cells, cell, key === SKIP ? BLANK : key));
    }
  }

  /** A clue that was pointed at counts as selected text. Otherwise the cell before it goes. */
  #takeBack() {
    const hasSelection = this.#arrival === "pointed" && this.#cells[this.#caret] !== BLANK;
    const cell = hasSelection ? this.#caret : this.#caret - 1;
    if (cell < 0) return;
    this.#moveTo(cell, "typed");
    this.#edit(withDigit(this.#cells, cell, BLANK));
  }

  /** @param {string} cells */
  #edit(cells) {
    this.#cells = cells;
    this.#owner.onEdit(cells);
  }

  /**
   * @param {number} caret
   * @param {"typed" | "placed"} arrival
   */
  #moveTo(caret, arrival) {
    this.#caret = caret;
    this.#arrival = arrival;
    this.#grid.select(Math.min(caret, LAST_CELL));
  }
}
