// The sandwich tab: every answer at once, and the reason for any one of them.
//
// The work is the tray's text. Every edit, a flip too, pushes a text onto the shelf. That calls
// `textChanged`, which has the library solve the tray and hands the answers to the view.

import { call, download } from "../api.js";
import { chosen, enable, fill, find, onClick, onSubmit, say, wholeNumber } from "../elements.js";
import { isShortcut, onKey } from "../keys.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerUndo } from "../work/editing.js";
import { describeOrigin } from "../work/origin.js";
import { dropLink, offerLink } from "../work/share.js";
import { clamp } from "./camera.js";
import { toLink, trayText, withFlip } from "./tray.js";
import { offerTrays, shelf } from "./trays.js";
import { TrayView } from "./view.js";

export { openLink as open } from "./trays.js";

/** @import { Explanation } from "./scene.js" */
/** @import { Cell, Tray } from "./tray.js" */

/** @typedef {{down: number, right: number}} Direction */

/** @type {Record<string, Direction>} */
const ARROW_KEYS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};
/** How many cells an arrow key moves with Shift. */
const LONG_STRIDE = 10;
const FIRST_CELL = { row: 1, col: 1 };

const canvas = find("tray", HTMLCanvasElement);
const status = find("tray-status", HTMLElement);
const textField = find("tray-text", HTMLTextAreaElement);
const rowField = find("tray-row", HTMLInputElement);
const colField = find("tray-col", HTMLInputElement);
const view = new TrayView(canvas, pick);
const solveLane = new Lane();
const explainLane = new Lane();
const jumpLane = new Lane();
const saveLane = new Lane();

/** @type {string[]} The letters that the text is known to hold. None if it is unread or faulty. */
let rows = [];

export function start() {
  offerUndo(shelf);
  offerTrays();
  onSubmit("tray-go-form", () => {
    const fields = { "tray-row": rowField, "tray-col": colField };
    jumpLane.run(find("tray-go", HTMLElement), jump, fields);
  });
  canvas.addEventListener("keydown", press);
  onKey(canvas, ({ key }) => {
    if (key === "Escape") view.showAnswers();
  });
  onClick("tray-all", () => view.showAnswers());
  onClick("tray-save", savePicture);
  offerLink("tray", "sandwich", () => toLink(rows));
  shelf.start(textChanged);
}

function textChanged() {
  const { text, origin } = shelf.present;
  jumpLane.reset();
  explainLane.reset();
  dropLink("tray");
  fill(textField, text);
  say("tray-origin", describeOrigin(origin));
  // After a flip the letters are still known, so a quick second flip builds on the first.
  if (rows.length > 0 && text !== trayText(rows)) setRows([]);
  if (!shelf.isEmpty) solveLane.run(status, solve, { tray: textField });
}

/** @param {string[]} known Without letters there is nothing to save or to link to. */
function setRows(known) {
  rows = known;
  for (const id of ["tray-save", "tray-share"]) enable(id, rows.length > 0);
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  const request = { tray: shelf.present.text };
  /** @type {Tray} */
  const tray = await call("sandwich/solve", request, signal).catch((error) => {
    // The last good tray stays on the screen, in grey.
    if (!signal.aborted) showTray({ ...view.tray, answers: [] });
    throw error;
  });
  showTray(tray);
}

/** @param {Tray} tray */
function showTray(tray) {
  const isSolved = tray.answers.length > 0;
  setRows(isSolved ? tray.rows : []);
  rowField.max = `${tray.rows.length}`;
  colField.max = `${tray.rows[0].length}`;
  view.load(tray);
}

/** Goes to the typed row and column. It is a task only so that a lane shows its errors. */
async function jump() {
  const row = wholeNumber("tray-row", t("the-row"));
  const col = wholeNumber("tray-col", t("the-column"));
  view.jumpTo({ row, col });
  canvas.focus();
}

/** @param {HTMLElement} button */
function savePicture(button) {
  const cell = view.explanation && [view.explanation.row, view.explanation.col];
  saveLane.run(button, (signal) => {
    const request = { tray: shelf.present.text, cell };
    return download("sandwich/draw", request, t("tray-file"), signal);
  });
}

/**
 * Does nothing while the text is faulty, so that a flip never replaces what is being corrected.
 * @param {Cell} cell
 */
function pick(cell) {
  if (rows.length === 0) return;
  if (chosen("tray-tool") === "flip") flip(cell);
  else explain(cell);
}

/** @param {Cell} cell */
function flip(cell) {
  setRows(withFlip(rows, cell));
  view.cursor = cell;
  shelf.push({ text: trayText(rows), origin: "" });
}

/** @param {Cell} cell */
function explain(cell) {
  explainLane.run(status, async (signal) => {
    const request = { tray: shelf.present.text, cell: [cell.row, cell.col] };
    /** @type {Explanation} */
    const explanation = await call("sandwich/explain", request, signal);
    view.explain(cell, explanation);
    const allowsMotion = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (explanation.order.length > 0 && allowsMotion) view.play();
  });
}

/**
 * Like `pick`, this does nothing while the text is faulty.
 * @param {KeyboardEvent} event
 */
function press(event) {
  if (isShortcut(event) || rows.length === 0) return;
  const { key } = event;
  if (key in ARROW_KEYS) moveCursor(ARROW_KEYS[key], event.shiftKey ? LONG_STRIDE : 1);
  else if (key === "Enter" || key === " ") explain(view.cursor ?? FIRST_CELL);
  else if (key === "f" || key === "F") flip(view.cursor ?? FIRST_CELL);
  else if (key === "+" || key === "=") view.zoomIn();
  else if (key === "-") view.zoomOut();
  else return;
  event.preventDefault();
}

/**
 * Moves the cursor within the tray. If there is no cursor yet, it appears on the first cell.
 * @param {Direction} direction
 * @param {number} stride
 */
function moveCursor({ down, right }, stride) {
  explainLane.cancel();
  if (!view.cursor) {
    view.moveTo(FIRST_CELL);
    return;
  }
  const row = clamp(view.cursor.row + down * stride, 1, rows.length);
  const col = clamp(view.cursor.col + right * stride, 1, rows[0].length);
  view.moveTo({ row, col });
}
