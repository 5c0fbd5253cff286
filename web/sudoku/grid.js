// A Sudoku grid with a selected cell. It knows no rules: every mark is handed to it.

import { make } from "../elements.js";
import { onLanguage, t } from "../wording.js";
import { makeArrow, makeArrowLayer } from "./arrows.js";
import { BLANK, CELL_COUNT, DIGITS, EMPTY_GRID, SIDE, cellOf, housesOf } from "./cells.js";

/** @import { ChainLink } from "./arrows.js" */
/** @import { Candidate } from "./cells.js" */

/**
 * All that a grid shows. The keys of `shading` and `accents` are classes of grid.css.
 * @typedef {object} GridView
 * @property {string} cells
 * @property {string} clues The same, with only the clues.
 * @property {string[]} [notes] Each cell's pencil marks.
 * @property {Record<string, number[]>} [shading] Cells by their state, such as "clash".
 * @property {Record<string, Candidate[]>} [accents] Pencil marks by their part in a step, such as
 *   "removed".
 * @property {ChainLink[]} [links]
 * @property {string} [alike] A digit to highlight wherever it is written or marked.
 */

export class SudokuGrid {
  /** The cell that takes the next digit, wherever the focus is. */
  selected = 0;
  /** @type {GridView} */
  #view = { cells: EMPTY_GRID, clues: EMPTY_GRID };
  #buttons = Array.from({ length: CELL_COUNT }, (_, cell) => this.#makeCell(cell));
  #arrows = makeArrowLayer();
  #element = make("div", { className: "sudoku-grid", role: "group" });
  #label;
  #onPick;

  /**
   * Replaces the content of `host` with an empty grid.
   * @param {HTMLElement} host
   * @param {() => string} label
   * @param {() => void} onPick Called when the person has selected a cell.
   */
  constructor(host, label, onPick) {
    this.#onPick = onPick;
    this.#label = label;
    this.#element.append(...this.#buttons, this.#arrows);
    host.replaceChildren(this.#element, makeRuler("columns"), makeRuler("rows"));
    onLanguage(() => this.draw(this.#view));
    this.draw(this.#view);
  }

  /**
   * Selects a cell. The focus follows only if it was in the grid.
   * @param {number} cell
   */
  select(cell) {
    const hasFocus = document.activeElement === this.#buttons[this.selected];
    this.selected = cell;
    this.draw(this.#view);
    if (hasFocus) this.focus();
  }

  /** Gives the selected cell the focus, without a scroll that would move the pad. */
  focus() {
    this.#buttons[this.selected].focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it is one of those that move the selection.
   */
  navigate(key) {
    const cell = this.selected;
    const rowStart = cell - housesOf(cell).col;
    /** @type {Record<string, number>} */
    const destinations = {
      ArrowUp: cell - SIDE,
      ArrowDown: cell + SIDE,
      ArrowLeft: cell - 1,
      ArrowRight: cell + 1,
      Home: rowStart,
      End: rowStart + SIDE - 1,
    };
    if (!(key in destinations)) return false;
    this.#pick(this.#buttons[destinations[key]] ? destinations[key] : cell);
    return true;
  }

  /** @param {GridView} view */
  draw(view) {
    this.#view = view;
    this.#element.ariaLabel = this.#label();
    for (let cell = 0; cell < CELL_COUNT; cell++) this.#drawCell(cell);
    const links = view.links ?? [];
    this.#arrows.replaceChildren(...links.flatMap(makeArrow));
  }

  /** @param {number} cell */
  #pick(cell) {
    this.select(cell);
    this.focus();
    this.#onPick();
  }

  /** @param {number} cell */
  #drawCell(cell) {
    const { cells, clues, notes, shading = {}, alike } = this.#view;
    const button = this.#buttons[cell];
    const digit = cells[cell].replace(BLANK, "");
    const marks = notes?.[cell] ?? "";

    const states = Object.keys(shading).filter((name) => shading[name].includes(cell));
    if (clues[cell] !== BLANK) states.push("clue");
    const { row, col } = housesOf(cell);
    const content = digit || (marks ? t("cell-marks", { marks }) : t("cell-blank"));
    const place = t("square", { row: row + 1, column: col + 1 });
    const stateNames = states.map((state) => t("cell-state", { state }));
    button.ariaLabel = [place, content, ...stateNames].join(", ");

    // These two states are for the eye alone.
    if (cell === this.selected) states.push("selected");
    if (digit === alike) states.push("alike");
    button.className = states.join(" ");
    button.tabIndex = cell === this.selected ? 0 : -1;

    const showsMarks = digit === "" && marks !== "";
    const children = showsMarks ? makeMarks(cell, marks, this.#view) : [digit];
    // Replacing what a pointer has just gone down on would lose the click.
    const draft = make("div", {}, ...children);
    if (draft.innerHTML !== button.innerHTML) button.replaceChildren(...draft.childNodes);
  }

  /**
   * @param {number} cell
   * @returns {HTMLButtonElement}
   */
  #makeCell(cell) {
    const button = make("button", {
      type: "button",
      onclick: () => this.#pick(cell),
      onfocus: () => {
        if (cell !== this.selected) this.#pick(cell);
      },
    });
    // A win runs through the grid as a wave.
    const { row, col } = housesOf(cell);
    button.style.setProperty("--diagonal", `${row + col}`);
    return button;
  }
}

/**
 * @param {number} cell
 * @param {string} marks
 * @param {GridView} view
 * @returns {HTMLElement[]} A slot for each of the nine digits, empty where it is not marked.
 */
function makeMarks(cell, marks, { accents = {}, alike }) {
  return DIGITS.map((digit) => {
    if (!marks.includes(digit)) return make("span", {});
    /** @param {Candidate} candidate */
    const isHere = (candidate) => cellOf(candidate) === cell && `${candidate.digit}` === digit;
    const classes = Object.keys(accents).filter((name) => accents[name].some(isHere));
    if (digit === alike) classes.push("alike");
    return make("span", { className: classes.join(" ") }, digit);
  });
}

/**
 * @param {"rows" | "columns"} side
 * @returns {HTMLElement} The numbers along one side, by which steps name their cells.
 */
function makeRuler(side) {
  const numbers = DIGITS.map((number) => make("span", {}, number));
  return make("div", { className: `ruler ${side}`, ariaHidden: "true" }, ...numbers);
}
