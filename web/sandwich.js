// The sandwich tab: every answer at once, and the reason for any one of them.

import { call, download } from "./api.js";
import { Lane, chosen, count, find, generate, loadTask, onSubmit, say } from "./form.js";
import { GONE, GREY, NUMBER_SIZE, TrayCanvas, cellIndex, triangleIndex } from "./tray.js";

/** @import { Cell, Chain, Scene, Tray, Triangle } from "./tray.js" */
/** @typedef {Cell & {count: number, order: Triangle[], blocked: Chain[]}} Explanation */

const LARGEST_CELL = 150;
const LENS = { rows: 5, cols: 7, size: 54 };
/** An order plays at this pace, or faster if it would take longer than the longest. */
const STEP_MILLISECONDS = 450;
const LONGEST_MILLISECONDS = 7000;
const CORNER_NAMES = { NW: "top left", NE: "top right", SW: "bottom left", SE: "bottom right" };

const canvas = find("tray", HTMLCanvasElement);
const lensCanvas = find("tray-lens", HTMLCanvasElement);
const textField = find("tray-text", HTMLTextAreaElement);
const familyMenu = find("tray-family", HTMLSelectElement);
const slider = find("tray-step", HTMLInputElement);
const playButton = find("tray-play", HTMLButtonElement);
const [whole, lens] = [new TrayCanvas(canvas), new TrayCanvas(lensCanvas)];
const [solving, explaining, saving] = [new Lane(), new Lane(), new Lane()];

/** @type {Tray} */
let tray = { rows: [], answers: [], palette: [] };
/** @type {Cell | null} */
let cursor = null;
/** @type {Explanation | null} */
let explanation = null;
/** The animation frame that is waiting, or 0 while paused. */
let animation = 0;

export function start() {
  solving.run(canvas, async (signal) => load(await loadTask("sandwich", familyMenu, signal), signal));
  textField.addEventListener("input", () => solving.run(textField, (signal) => load(textField.value, signal)));
  onSubmit("tray-form", () =>
    solving.run(find("tray-generate", HTMLElement), async (signal) => {
      const [rows, cols] = ["tray-rows", "tray-cols"].map((id) => Math.max(0, find(id, HTMLInputElement).valueAsNumber));
      await load(await generate({ task: "sandwich", family: familyMenu.value, rows, cols }, signal), signal);
    }),
  );
  canvas.addEventListener("click", (event) => act(chosen("tray-tool"), whole.cellAt(event)));
  lensCanvas.addEventListener("click", (event) => act(chosen("tray-tool"), lens.cellAt(event)));
  canvas.addEventListener("keydown", press);
  slider.addEventListener("input", pause);
  playButton.addEventListener("click", () => (animation ? pause() : play()));
  find("tray-all", HTMLElement).addEventListener("click", () => show(null));
  const save = find("tray-save", HTMLElement);
  save.addEventListener("click", () => {
    const cell = explanation && [explanation.row, explanation.col];
    saving.run(save, (signal) => download("sandwich/draw", { tray: trayText(), cell }, "tray.png", signal));
  });
  window.addEventListener("resize", paint);
  find("tab-sandwich", HTMLElement).addEventListener("focus", () => requestAnimationFrame(paint));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
}

/** @returns {string} */
function trayText() {
  return [`${tray.rows.length} ${tray.rows[0].length}`, ...tray.rows].join("\n");
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {Cell | null} [kept] The cursor, if it is still on the tray.
 */
async function load(text, signal, kept = null) {
  tray = await call("sandwich/solve", { tray: text }, signal);
  cursor = kept;
  if (text !== textField.value) textField.value = trayText();
  show(null);
}

/**
 * @param {string} tool "flip" or "explain".
 * @param {Cell} cell
 */
function act(tool, cell) {
  if (tray.rows.length === 0) return;
  cursor = cell;
  if (tool === "flip") {
    const letters = [...tray.rows[cell.row - 1]];
    letters[cell.col - 1] = letters[cell.col - 1] === "N" ? "Z" : "N";
    tray.rows[cell.row - 1] = letters.join("");
    solving.run(canvas, (signal) => load(trayText(), signal, cell));
    return;
  }
  explaining.run(canvas, async (signal) => {
    show(await call("sandwich/explain", { tray: trayText(), cell: [cell.row, cell.col] }, signal));
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  });
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || tray.rows.length === 0) return;
  /** @type {Record<string, number[]>} */
  const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const { row, col } = cursor ?? { row: 1, col: 1 };
  if (event.key in arrows) {
    const [down, right] = arrows[event.key].map((step) => (cursor ? step * (event.shiftKey ? 10 : 1) : 0));
    cursor = { row: clamp(row + down, tray.rows.length), col: clamp(col + right, tray.rows[0].length) };
    show(null);
  } else if (event.key === "Enter" || event.key === " ") act("explain", { row, col });
  else if (event.key.toLowerCase() === "f") act("flip", { row, col });
  else if (event.key === "Escape") show(null);
  else return;
  event.preventDefault();
}

/**
 * @param {number} value
 * @param {number} most
 * @returns {number} The nearest number from 1 to `most`.
 */
function clamp(value, most) {
  return Math.max(1, Math.min(value, most));
}

/** @param {Explanation | null} shown Null for all answers. */
function show(shown) {
  explaining.cancel();
  explanation = shown;
  const length = shown?.order.length ?? 0;
  Object.assign(slider, { max: length, value: 0 });
  find("tray-player", HTMLElement).hidden = length === 0;
  playButton.ariaDisabled = `${length === 0}`;
  find("tray-all", HTMLElement).ariaDisabled = `${shown === null}`;
  say("tray-status", status());
  pause();
}

/** @returns {string} */
function status() {
  if (tray.rows.length === 0) return "";
  if (!cursor) return `${count(tray.rows.length, "row")} and ${count(tray.rows[0].length, "column")}. Pick a cell.`;
  const [name, answer] = [`Row ${cursor.row}, column ${cursor.col}`, tray.answers[cellIndex(tray, cursor)]];
  if (answer >= 0) return `${name} is empty after ${count(answer, "triangle")}, and no sooner.`;
  const loops = "Neither of its triangles can go first: each arrow points to a triangle that must go earlier, and both trails end in a loop.";
  return `${name} can never be emptied. ${explanation ? loops : ""}`;
}

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  playButton.textContent = "Play";
  paint();
}

function play() {
  const length = explanation?.order.length ?? 0;
  if (length === 0) return;
  const pace = Math.min(STEP_MILLISECONDS, LONGEST_MILLISECONDS / length);
  const begun = performance.now() - (slider.valueAsNumber % length) * pace;
  const advance = () => {
    slider.valueAsNumber = Math.min(length, Math.floor((performance.now() - begun) / pace));
    if (slider.valueAsNumber === length) return pause();
    animation = requestAnimationFrame(advance);
    paint();
  };
  playButton.textContent = "Pause";
  advance();
}

/** @returns {Scene} What to paint now. It also sets the legend and the caption to match. */
function scene() {
  const shades = new Int32Array(2 * tray.answers.length).fill(GREY);
  const order = explanation?.order ?? [];
  const values = explanation ? order.map((_, before) => before + 1) : tray.answers.filter((answer) => answer >= 0);
  const [least, most] = [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), 0)];
  /** @param {number} value */
  const shade = (value) => Math.round(((value - least) / (most - least || 1)) * (tray.palette.length - 1));
  showLegend(least, most, explanation ? "stays" : "−1");
  if (!explanation) {
    tray.answers.forEach((answer, index) => answer >= 0 && shades.fill(shade(answer), 2 * index, 2 * index + 2));
    return { tray, shades, steps: null, chains: [], cursor };
  }

  const [steps, taken] = [new Int32Array(shades.length), slider.valueAsNumber];
  order.forEach((triangle, before) => {
    steps[triangleIndex(tray, triangle)] = before + 1;
    shades[triangleIndex(tray, triangle)] = before < taken ? GONE : shade(before + 1);
  });
  const last = order[taken - 1];
  const named = last && `the ${CORNER_NAMES[last.corner]} triangle of row ${last.row}, column ${last.col}`;
  say("tray-caption", named ? `Step ${taken} of ${order.length}: ${named}.` : "The coloured triangles go, darkest first.");
  return { tray, shades, steps, chains: explanation.blocked, cursor };
}

/**
 * @param {number} least
 * @param {number} most Below `least` if nothing has a value.
 * @param {string} grey What grey stands for.
 */
function showLegend(least, most, grey) {
  find("tray-legend", HTMLElement).hidden = most < least;
  say("tray-least", least);
  say("tray-most", most);
  say("tray-grey", grey);
  const pen = Object.assign(find("tray-scale", HTMLCanvasElement), { width: tray.palette.length }).getContext("2d");
  tray.palette.forEach((fillStyle, x) => pen && Object.assign(pen, { fillStyle }).fillRect(x, 0, 1, 1));
}

function paint() {
  const room = canvas.parentElement?.clientWidth ?? 0;
  if (tray.rows.length === 0 || room === 0) return;
  const [rows, cols, shown] = [tray.rows.length, tray.rows[0].length, scene()];
  const size = Math.min(LARGEST_CELL, room / cols, (1.15 * room) / rows);
  whole.paint(shown, { top: 1, left: 1, rows, cols, size });

  lensCanvas.hidden = !cursor || size >= 1.3 * NUMBER_SIZE;
  if (!cursor || lensCanvas.hidden) return;
  const part = { ...LENS, rows: Math.min(rows, LENS.rows), cols: Math.min(cols, LENS.cols) };
  const top = clamp(cursor.row - (LENS.rows - 1) / 2, rows - part.rows + 1);
  const left = clamp(cursor.col - (LENS.cols - 1) / 2, cols - part.cols + 1);
  lens.paint(shown, { ...part, top, left });
}
