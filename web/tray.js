// Paints a tray, or a part of it, on a canvas. It knows no rules: every value is handed to it.

/** @typedef {{row: number, col: number}} Cell Counted from 1. */
/** @typedef {Cell & {corner: "NW" | "NE" | "SW" | "SE"}} Triangle */
/** @typedef {{chain: Triangle[], loop_start: number}} Chain */
/** @typedef {{rows: string[], answers: number[], palette: string[]}} Tray */
/** @typedef {{top: number, left: number, rows: number, cols: number, size: number}} Window */

/**
 * @typedef {object} Scene
 * @property {Tray} tray
 * @property {Int32Array} shades Two for each cell, its north triangle first: an index into the palette, GREY or GONE.
 * @property {ArrayLike<number> | null} steps For each triangle likewise its place in an order, or 0.
 * @property {Chain[]} chains
 * @property {Cell | null} cursor
 */

export const GREY = -1;
export const GONE = -2;
/** From these sizes of a cell in pixels on, triangles are drawn, and then numbers. */
const TRIANGLE_SIZE = 5;
export const NUMBER_SIZE = 24;

/** The vertices of each triangle in a cell of side 1. */
const OUTLINES = {
  NW: [[0, 0], [1, 0], [0, 1]],
  NE: [[1, 0], [1, 1], [0, 0]],
  SW: [[0, 1], [0, 0], [1, 1]],
  SE: [[1, 1], [0, 1], [1, 0]],
};

/**
 * @param {Tray} tray
 * @param {Cell} cell
 * @returns {number} The cell's place in reading order.
 */
export function cellIndex(tray, { row, col }) {
  return (row - 1) * tray.rows[0].length + col - 1;
}

/**
 * @param {Tray} tray
 * @param {Triangle} triangle
 * @returns {number} The triangle's place in `shades` and `steps`.
 */
export function triangleIndex(tray, triangle) {
  return 2 * cellIndex(tray, triangle) + Number(triangle.corner[0] === "S");
}

export class TrayCanvas {
  /** @type {Window} */
  #window = { top: 1, left: 1, rows: 1, cols: 1, size: 1 };
  #canvas;
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellAt(event) {
    const { top, left, rows, cols } = this.#window;
    const box = this.#canvas.getBoundingClientRect();
    /** @type {(offset: number, length: number, cells: number) => number} */
    const place = (offset, length, cells) => Math.max(0, Math.min(cells - 1, Math.floor((offset / length) * cells)));
    return { row: top + place(event.clientY - box.top, box.height, rows), col: left + place(event.clientX - box.left, box.width, cols) };
  }

  /**
   * @param {Scene} scene
   * @param {Window} part
   */
  paint(scene, part) {
    const { rows, cols, size } = (this.#window = part);
    // A tray only a few pixels thick is stretched, so that it can be seen and clicked.
    const [width, height] = [cols * size, rows * size].map((length) => Math.max(length, NUMBER_SIZE));
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    this.#canvas.style.width = `${width}px`;
    // From here on the unit is a cell, and the cell in row r and column c has its top left at (c, r).
    this.#pen.scale(this.#canvas.width / cols, this.#canvas.height / rows);
    this.#pen.translate(-part.left, -part.top);

    const style = getComputedStyle(this.#canvas);
    /** @param {string} name */
    const theme = (name) => style.getPropertyValue(`--${name}`).trim();
    const colors = [theme("card"), theme("no-value"), ...scene.tray.palette];
    if (size >= TRIANGLE_SIZE) this.#triangles(scene, colors, theme("ink"));
    else this.#pixels(scene, colors);
    scene.chains.forEach((chain, index) => this.#chain(chain, theme(index ? "chain-second" : "chain-first"), index));
    if (scene.cursor) this.#cursor(scene.cursor, theme("mark"));
  }

  /** @returns {Generator<Cell>} */
  *#cells() {
    const { top, left, rows, cols } = this.#window;
    for (let row = top; row < top + rows; row++) for (let col = left; col < left + cols; col++) yield { row, col };
  }

  /**
   * @param {Scene} scene
   * @param {string[]} colors Indexed by a shade less GONE.
   */
  #pixels({ tray, shades }, colors) {
    const { top, left, rows, cols } = this.#window;
    const image = new ImageData(cols, rows);
    const words = colors.map((color) => parseInt(`${color.slice(1)}ff`, 16));
    const view = new DataView(image.data.buffer);
    let offset = 0;
    for (const cell of this.#cells()) {
      view.setUint32(offset, words[shades[2 * cellIndex(tray, cell)] - GONE]);
      offset += 4;
    }
    const small = new OffscreenCanvas(cols, rows);
    small.getContext("2d")?.putImageData(image, 0, 0);
    this.#pen.imageSmoothingEnabled = false;
    this.#pen.drawImage(small, left, top);
  }

  /**
   * @param {Scene} scene
   * @param {string[]} colors
   * @param {string} ink
   */
  #triangles({ tray, shades, steps, chains }, colors, ink) {
    const [pen, { size }] = [this.#pen, this.#window];
    Object.assign(pen, { strokeStyle: colors[0], lineWidth: Math.min(0.06, 1.5 / size), lineJoin: "round" });
    /** @param {number} shade */
    const inkOn = (shade) => (shade < 0 ? ink : shade < 0.55 * tray.palette.length ? "#ffffff" : "#14171b");
    for (const cell of this.#cells()) {
      /** @type {Triangle["corner"][]} */
      const corners = tray.rows[cell.row - 1][cell.col - 1] === "Z" ? ["NW", "SE"] : ["NE", "SW"];
      for (const triangle of corners.map((corner) => ({ ...cell, corner }))) {
        const index = triangleIndex(tray, triangle);
        pen.beginPath();
        for (const [x, y] of OUTLINES[triangle.corner]) pen.lineTo(cell.col + x, cell.row + y);
        pen.closePath();
        pen.fillStyle = colors[shades[index] - GONE];
        pen.fill();
        pen.stroke();
        if (steps?.[index]) this.#number(steps[index], middle(triangle), 0.42, inkOn(shades[index]), null);
      }
      const shade = shades[2 * cellIndex(tray, cell)];
      if (steps || chains.length > 0) continue;
      this.#number(tray.answers[cellIndex(tray, cell)], [cell.col + 0.5, cell.row + 0.5], 0.88, inkOn(shade), colors[shade - GONE]);
    }
  }

  /**
   * @param {number} value
   * @param {number[]} centre
   * @param {number} room The width that it may take, in cells.
   * @param {string} color
   * @param {string | null} halo A colour that hides the cut behind it.
   */
  #number(value, [x, y], room, color, halo) {
    const [pen, { size }, text] = [this.#pen, this.#window, `${value}`.replace("-", "−")];
    const height = Math.min(0.45 * room * size, (1.4 * room * size) / text.length, 26);
    if (size < NUMBER_SIZE || height < 7) return;
    pen.save();
    pen.translate(x, y);
    pen.scale(1 / size, 1 / size);
    Object.assign(pen, { font: `600 ${height}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, { fillStyle: color, strokeStyle: halo, lineWidth: 0.6 * height });
    if (halo) pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  /**
   * An arrow from each triangle to the one that it waits for. The second chain is dashed.
   * @param {Chain} chain
   * @param {string} color
   * @param {number} index
   */
  #chain({ chain, loop_start }, color, index) {
    const [pen, pixel] = [this.#pen, 1 / this.#window.size];
    const points = [...chain, chain[loop_start]].map(middle);
    const width = Math.max(0.03, 2 * pixel);
    Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: width });
    pen.setLineDash(index ? [3 * width, 1.5 * width] : []);
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.stroke();
    pen.setLineDash([]);
    if (this.#window.size < NUMBER_SIZE) return;
    points.slice(1).forEach(([x, y], before) => {
      const [fromX, fromY] = points[before];
      pen.save();
      pen.translate((5 * x + fromX) / 6, (5 * y + fromY) / 6);
      pen.rotate(Math.atan2(y - fromY, x - fromX));
      pen.fill(new Path2D("M.1 0L-.08 .08V-.08Z"));
      pen.restore();
    });
  }

  /**
   * @param {Cell} cell
   * @param {string} color
   */
  #cursor({ row, col }, color) {
    const pixel = 1 / this.#window.size;
    const side = Math.max(1 - 3 * pixel, 9 * pixel);
    Object.assign(this.#pen, { strokeStyle: color, lineWidth: 3 * pixel });
    this.#pen.strokeRect(col + (1 - side) / 2, row + (1 - side) / 2, side, side);
  }
}

/**
 * @param {Triangle} triangle
 * @returns {number[]}
 */
function middle({ row, col, corner }) {
  return [col + (corner[1] === "W" ? 0.29 : 0.71), row + (corner[0] === "N" ? 0.29 : 0.71)];
}
