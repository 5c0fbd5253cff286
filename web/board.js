// Draws a slime chess board. It knows no rules: every mark is handed to it.
//
// This is a plain script that needs only translator.js, because `slime replay` pastes it into
// its own page.

/* exported SlimeBoard */
"use strict";

/** @typedef {[number, number]} SlimeSquare A row and a column, from 1. */
/** @typedef {[number, number, number, number]} SlimeAction Two squares: from, then to. */

/**
 * @typedef {object} SlimeMarks
 * @property {SlimeAction | null} [action] Drawn as an arrow.
 * @property {string | null} [kind] "swap" gives the arrow two heads; "illegal" and "hint"
 *   recolour it.
 * @property {SlimeSquare[]} [spawned] Slimes that have just appeared.
 * @property {SlimeSquare | null} [selected] The piece in hand.
 * @property {SlimeSquare[]} [targets] Where that piece may go.
 * @property {SlimeSquare[]} [preview] Those of the slimes that have not appeared yet.
 */

/**
 * @typedef {object} SlimeBoardOptions
 * @property {(square: SlimeSquare, isTouch: boolean) => void} [onPick] Makes the squares buttons,
 *   for the mouse, touch and keys.
 * @property {(square: SlimeSquare | null) => void} [onPoint] Told of the square under the mouse
 *   or the focus.
 */

class SlimeBoard {
  static ROWS = 10;
  static COLUMNS = 9;

  /**
   * For each letter its name and its paths, on a canvas of 40 by 40.
   * @type {Record<string, {name: string, body: string, detail: string}>}
   */
  static FIGURES = {
    S: {
      name: "slime",
      body: "M20 9C27 9 33 19 33 26C33 31 28 32 20 32C12 32 7 31 7 26C7 19 13 9 20 9Z",
      detail:
        "M14 22a1.8 2.4 0 1 0 3.6 0a1.8 2.4 0 1 0-3.6 0M22.4 22a1.8 2.4 0 1 0 3.6 0a1.8 2.4 0 1 0-3.6 0",
    },
    M: {
      name: "knight",
      body: "M11 34V31H13C13 26 18 24 19 19L15 20.5L11.5 23L7.5 19.5L14 10.5L15.5 5.5L19 8.5C27 9 31 17 29.5 31H31V34Z",
      detail: "M15 14a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0",
    },
    C: {
      name: "rook",
      body: "M10 34V30L13.5 28L14.5 17L11 14.5V7H15V10.5H18V7H22V10.5H25V7H29V14.5L25.5 17L26.5 28L30 30V34Z",
      detail: "M18.5 25V21a1.5 1.5 0 0 1 3 0V25Z",
    },
  };

  /** The measures of the arrow, in squares. */
  static #ARROW = {
    /** A head stops this far from the centre of its square, short of the figure there. */
    gap: 0.3,
    headLength: 0.17,
    headHalfWidth: 0.14,
  };

  /** @type {HTMLElement[]} In reading order. */
  #cells = [];
  #arrow = SlimeBoard.#svg("svg", {
    class: "slime-arrow",
    viewBox: `0 0 ${SlimeBoard.COLUMNS} ${SlimeBoard.ROWS}`,
    "aria-hidden": "true",
  });

  /**
   * Replaces the content of `host` with an empty board.
   * @param {HTMLElement} host
   * @param {SlimeBoardOptions} [options]
   */
  constructor(host, options = {}) {
    const grid = SlimeBoard.element("div", "slime-grid");
    grid.setAttribute("role", "group");
    Translator.bind(grid, { label: "board" });
    for (let index = 0; index < SlimeBoard.ROWS * SlimeBoard.COLUMNS; index++) {
      const cell = SlimeBoard.element(options.onPick ? "button" : "div", "slime-cell");
      this.#cells.push(cell);
      if (options.onPick) this.#listen(index, options);
      else cell.role = "img";
    }
    grid.append(...this.#cells, this.#arrow);
    const board = SlimeBoard.element("div", "slime-board");
    board.append(
      SlimeBoard.#ruler("slime-columns", SlimeBoard.COLUMNS),
      SlimeBoard.#ruler("slime-rows", SlimeBoard.ROWS),
      grid,
    );
    host.replaceChildren(board);
  }

  /**
   * Shows a position. Marks that are left out are cleared.
   * @param {string[]} rows Ten strings of nine letters out of ".SMC".
   * @param {SlimeMarks} [marks]
   */
  draw(rows, marks = {}) {
    const { action, selected } = marks;
    /** @type {Record<string, SlimeSquare[]>} The squares that have each mark. */
    const marked = {
      moved: action ? [SlimeBoard.source(action), SlimeBoard.target(action)] : [],
      new: marks.spawned ?? [],
      selected: selected ? [selected] : [],
      target: marks.targets ?? [],
      preview: marks.preview ?? [],
    };
    this.#cells.forEach((cell, index) => {
      const square = SlimeBoard.#squareAt(index);
      const [row, column] = square;
      const markNames = Object.keys(marked).filter((name) =>
        marked[name].some((other) => SlimeBoard.isSameSquare(square, other)),
      );
      const letter = rows[row - 1][column - 1];
      if (cell.dataset.letter !== letter) {
        cell.dataset.letter = letter;
        cell.replaceChildren(...(letter in SlimeBoard.FIGURES ? [SlimeBoard.figure(letter)] : []));
      }
      cell.className = ["slime-cell", ...markNames.map((name) => `is-${name}`)].join(" ");
      const label = [
        Translator.say("square", { row, column }),
        Translator.say("square-content", { letter }),
        ...markNames.map((mark) => Translator.say("square-mark", { mark })),
      ];
      cell.setAttribute("aria-label", label.join(", "));
    });
    this.#drawArrow(action ?? null, marks.kind ?? "");
  }

  /**
   * @param {SlimeAction} action
   * @returns {SlimeSquare} Where it starts.
   */
  static source([row, column]) {
    return [row, column];
  }

  /**
   * @param {SlimeAction} action
   * @returns {SlimeSquare} Where it ends.
   */
  static target([, , row, column]) {
    return [row, column];
  }

  /**
   * @param {SlimeSquare} square
   * @param {SlimeSquare | null} other
   * @returns {boolean}
   */
  static isSameSquare([row, column], other) {
    return other !== null && row === other[0] && column === other[1];
  }

  /**
   * The picture of a slime, a knight or a rook, for a square or a legend.
   * @param {string} letter "S", "M" or "C".
   * @returns {SVGElement}
   */
  static figure(letter) {
    const { name, body, detail } = SlimeBoard.FIGURES[letter];
    const attributes = {
      class: `slime-figure is-${name}`,
      viewBox: "0 0 40 40",
      "aria-hidden": "true",
    };
    const figure = SlimeBoard.#svg("svg", attributes);
    figure.append(SlimeBoard.#svg("path", { d: body }), SlimeBoard.#svg("path", { d: detail }));
    return figure;
  }

  /**
   * A new element, for the board or for replay.js.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   * @param {string} [text]
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  static element(tag, className, text = "") {
    const element = document.createElement(tag);
    element.className = className;
    element.textContent = text;
    if (element instanceof HTMLButtonElement) element.type = "button";
    return element;
  }

  /**
   * One square at a time takes part in the tab order, and the arrow keys move between squares.
   * @param {number} index
   * @param {SlimeBoardOptions} options
   */
  #listen(index, { onPick, onPoint }) {
    const cell = this.#cells[index];
    const [row, column] = SlimeBoard.#squareAt(index);
    cell.tabIndex = index === 0 ? 0 : -1;
    let isTouch = false;
    cell.addEventListener("pointerdown", (event) => {
      isTouch = event.pointerType !== "mouse";
    });
    cell.addEventListener("click", (event) => {
      // `detail` counts a pointer's clicks, and is 0 for a key.
      const isByPointer = event.detail > 0;
      onPick?.([row, column], isByPointer && isTouch);
    });
    cell.addEventListener("pointerenter", (event) => {
      if (event.pointerType === "mouse") onPoint?.([row, column]);
    });
    cell.addEventListener("pointerleave", () => onPoint?.(null));
    cell.addEventListener("blur", ({ relatedTarget }) => {
      // A redraw between press and release would lose the click on the next square.
      const staysOnBoard = this.#cells.some((other) => other === relatedTarget);
      if (!staysOnBoard) onPoint?.(null);
    });
    cell.addEventListener("focus", () => {
      for (const other of this.#cells) other.tabIndex = other === cell ? 0 : -1;
      if (cell.matches(":focus-visible")) onPoint?.([row, column]);
    });
    cell.addEventListener("keydown", (event) => {
      /** @type {Record<string, number>} */
      const offsets = {
        ArrowUp: -SlimeBoard.COLUMNS,
        ArrowDown: SlimeBoard.COLUMNS,
        ArrowLeft: column > 1 ? -1 : 0,
        ArrowRight: column < SlimeBoard.COLUMNS ? 1 : 0,
      };
      if (!(event.key in offsets)) return;
      event.preventDefault();
      this.#cells[index + offsets[event.key]]?.focus();
    });
  }

  /**
   * @param {SlimeAction | null} action
   * @param {string} kind
   */
  #drawArrow(action, kind) {
    this.#arrow.replaceChildren();
    this.#arrow.dataset.kind = kind;
    if (!action) return;
    // The centre of the square in row r and column c is at x = c - 0.5, y = r - 0.5.
    const [fromY, fromX, toY, toX] = action.map((line) => line - 0.5);
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (length === 0) return;

    // The arrow is drawn along the x axis, and then turned into place.
    const { gap, headLength, headHalfWidth } = SlimeBoard.#ARROW;
    /**
     * @param {number} tip
     * @param {number} base
     */
    const head = (tip, base) => `M${base} ${-headHalfWidth}L${tip} 0L${base} ${headHalfWidth}`;
    const isSwap = kind === "swap";
    const start = isSwap ? gap : 0;
    const end = length - gap;
    const strokes = [`M${start} 0H${end}`, head(end, end - headLength)];
    if (isSwap) strokes.push(head(start, start + headLength));
    const degrees = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
    const transform = `translate(${fromX} ${fromY}) rotate(${degrees})`;
    const path = { d: strokes.join(""), transform };
    // board.css makes the first copy a halo under the second.
    this.#arrow.append(SlimeBoard.#svg("path", path), SlimeBoard.#svg("path", path));
  }

  /**
   * @param {number} index In reading order, from 0.
   * @returns {SlimeSquare}
   */
  static #squareAt(index) {
    return [Math.floor(index / SlimeBoard.COLUMNS) + 1, (index % SlimeBoard.COLUMNS) + 1];
  }

  /**
   * The numbers along one side of the board.
   * @param {string} className
   * @param {number} length
   * @returns {HTMLElement}
   */
  static #ruler(className, length) {
    const ruler = SlimeBoard.element("div", className);
    ruler.setAttribute("aria-hidden", "true");
    for (let number = 1; number <= length; number++) {
      ruler.append(SlimeBoard.element("span", "", `${number}`));
    }
    return ruler;
  }

  /**
   * @param {string} tag
   * @param {Record<string, string>} attributes
   * @returns {SVGElement}
   */
  static #svg(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }
}
