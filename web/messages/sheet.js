// The puzzles whose message is to be revealed, typed one after another or pasted.
//
// The work is one text. Pasting into its field sets it in any layout. Every other edit rewrites it
// with one puzzle to a line, which the page can split without waiting for the library.

import { Refusal } from "../api.js";
import { announce, confirm } from "../dialogs.js";
import { enable, fill, find, onClick, say } from "../elements.js";
import { onKey, onPaste } from "../keys.js";
import { Lane } from "../lane.js";
import { offerPhotos } from "../photo/source.js";
import { EMPTY_GRID } from "../sudoku/cells.js";
import { ClueEntry } from "../sudoku/entry.js";
import { diagnose, isSound, readPuzzles, verdict } from "../sudoku/reading.js";
import { t } from "../wording.js";
import { offerText, offerUndo } from "../work/editing.js";
import { offerList } from "../work/list.js";
import { Shelf } from "../work/shelf.js";
import { Gallery, summarizePuzzles } from "./gallery.js";
import { follow, isStranger } from "./progress.js";

/** @import { Exhibit } from "../sudoku/figure.js" */
/** @import { Reading } from "../sudoku/reading.js" */

/**
 * A mistyped clue that the library has found and repaired.
 * @typedef {object} Slip
 * @property {number} puzzle From 1.
 * @property {number | null} cell
 * @property {string} text
 */

/**
 * `isTyped` says that the page wrote the text, so that each of its lines is a puzzle.
 * @type {Shelf<{text: string, isTyped: boolean}>}
 */
export const shelf = new Shelf("reveal", { text: "", isTyped: false });

const textField = find("puzzles", HTMLTextAreaElement);
const gridHost = find("reveal-grid", HTMLElement);
const padHost = find("reveal-pad", HTMLElement);
const readLane = new Lane();
const pasteLane = new Lane();
const entry = new ClueEntry(gridHost, padHost, {
  onEdit: (cells) => setPuzzles(puzzles.with(current, cells), current),
  onEnter: goOn,
  onOverflow: () => {
    if (current < puzzles.length - 1 && puzzles[current + 1] !== EMPTY_GRID) {
      announce(t("reveal-all-typed"));
      return false;
    }
    return goOn();
  },
});
const gallery = new Gallery(find("read-grids", HTMLElement), (index) => {
  turnTo(index);
  gridHost.scrollIntoView({ block: "nearest" });
  entry.focus();
});

/** @type {string[]} The puzzles of the text. None while a pasted text is unread or faulty. */
let puzzles = [];
/** @type {Reading[]} The library's latest, which may be of an older text. */
let readings = [];
/** The index of the puzzle in the grid. `draw` lowers it to the last, where typing goes on. */
let current = Infinity;
/** @type {Slip | null} */
let slip = null;

export function start() {
  offerUndo(shelf);
  offerText(shelf, textField, (text) => ({ text, isTyped: false }));
  offerList(shelf, () => t("reveal-saved"), summarizePuzzles);
  onKey(gridHost, (event) => {
    if (puzzles.length > 0) entry.press(event);
  });
  onPaste(gridHost, paste);
  offerPhotos("messages", ["reveal-photo"], {
    takesAll: true,
    take: (scans) => {
      // A text that cannot be read is not written over.
      if (puzzles.length === 0) shelf.add({});
      insert(scans.map(({ clues }) => clues));
      gridHost.scrollIntoView({ block: "nearest" });
    },
  });
  onClick("reveal-back", () => turnTo(current - 1));
  onClick("reveal-next", () => {
    goOn();
    entry.focus();
  });
  onClick("reveal-insert", () => {
    setPuzzles(puzzles.toSpliced(current, 0, EMPTY_GRID), current);
    entry.rewind();
    entry.focus();
  });
  onClick("reveal-earlier", () => swapWith(current - 1));
  onClick("reveal-later", () => swapWith(current + 1));
  onClick("reveal-remove", () => {
    setPuzzles(puzzles.toSpliced(current, 1), current);
    entry.resume();
  });
  onClick("reveal-new", () => shelf.add({}));
  onClick("reveal-delete", () => {
    confirm(t("reveal-delete-question"), t("delete"), () => {
      shelf.remove(shelf.id);
      shelf.add({});
    });
  });
  shelf.addEventListener("open", () => {
    turnTo(Infinity);
    entry.resume();
  });
  shelf.start(textChanged);
}

/** @param {string} made Puzzles that were just made, one to a line. */
export function tryOut(made) {
  shelf.take({ text: made, isTyped: true }, ({ text }) => text);
  find("reveal-passphrase", HTMLElement).focus();
}

/**
 * @returns {{text: string, from?: "line"}} The puzzles to reveal, without empty grids.
 * @throws {Refusal} If there are only empty grids.
 */
export function source() {
  // The library says what is wrong with a text that it cannot read.
  if (puzzles.length === 0) return { text: shelf.present.text };
  const typed = puzzles.slice(0, puzzles.findLastIndex((cells) => cells !== EMPTY_GRID) + 1);
  if (typed.length === 0) throw new Refusal(t("reveal-nothing"), null);
  const gap = typed.indexOf(EMPTY_GRID);
  if (gap >= 0) throw new Refusal(t("reveal-gap", { number: gap + 1 }), null);
  return { text: typed.join("\n"), from: "line" };
}

/** @param {Slip} found To point out in its puzzle. */
export function showSlip(found) {
  slip = found;
  turnTo(found.puzzle - 1);
}

/**
 * @param {string[]} newPuzzles
 * @param {number} index Of the one to show.
 */
function setPuzzles(newPuzzles, index) {
  current = index;
  shelf.push({ text: newPuzzles.join("\n"), isTyped: newPuzzles.length > 0 });
}

/** @param {number} index */
function turnTo(index) {
  current = index;
  draw();
  entry.rewind();
}

/** @returns {boolean} Whether there is a next puzzle. One is added only after one with clues. */
function goOn() {
  const next = current + 1;
  if (next === puzzles.length) {
    if (puzzles[current] === EMPTY_GRID) return false;
    setPuzzles([...puzzles, EMPTY_GRID], next);
  }
  turnTo(next);
  return true;
}

/** @param {number} other The index of a neighbour. */
function swapWith(other) {
  setPuzzles(puzzles.with(other, puzzles[current]).with(current, puzzles[other]), other);
}

/** @param {string} text */
function paste(text) {
  if (puzzles.length === 0 || entry.paste(text)) return;
  pasteLane.run(find("reveal-status", HTMLElement), async (signal) => {
    insert((await readPuzzles(text, signal)).map(({ cells }) => cells));
  });
}

/** @param {string[]} added They fill an empty grid, and otherwise come after the shown one. */
function insert(added) {
  const kept = puzzles[current] === EMPTY_GRID ? [] : [puzzles[current]];
  const last = current + kept.length + added.length - 1;
  setPuzzles(puzzles.toSpliced(current, 1, ...kept, ...added), last);
  entry.resume();
}

function textChanged() {
  const { text, isTyped } = shelf.present;
  const isBlank = text.trim() === "";
  fill(textField, text);
  pasteLane.reset();
  slip = null;
  puzzles = isTyped ? text.split("\n") : [];
  if (isBlank) puzzles = [EMPTY_GRID];
  if (puzzles.length === 0) follow([], draw);
  draw();
  readLane.run(textField, async (signal) => {
    readings = await readPuzzles(isBlank ? EMPTY_GRID : text, signal, isTyped ? "line" : null);
    puzzles = readings.map(({ cells }) => cells);
    const sound = readings.filter(isSound).map(({ cells }) => cells);
    follow(sound, draw);
    draw();
  });
}

function draw() {
  const hasPuzzles = puzzles.length > 0;
  if (hasPuzzles) current = Math.min(current, puzzles.length - 1);
  const isUntouched = puzzles.length === 1 && puzzles[0] === EMPTY_GRID;
  gallery.draw(isUntouched ? [] : puzzles.map(exhibitOf));

  const cells = puzzles[current] ?? EMPTY_GRID;
  const reading = readingOf(current);
  const diagnosis = reading
    ? diagnose(reading, entry.isMidway)
    : { text: t("checking"), shading: {} };
  const wrong = slip?.puzzle === current + 1 && slip.cell !== null ? [slip.cell] : [];
  entry.draw(cells, { ...diagnosis.shading, wrong });
  say(
    "reveal-place",
    hasPuzzles ? t("reveal-place", { number: current + 1, count: puzzles.length }) : "",
  );
  say("reveal-status", hasPuzzles ? diagnosis.text : t("reveal-unread"));

  for (const host of [gridHost, padHost]) host.inert = !hasPuzzles;
  const hasEarlier = hasPuzzles && current > 0;
  const hasLater = current + 1 < puzzles.length;
  for (const id of ["reveal-back", "reveal-earlier"]) enable(id, hasEarlier);
  enable("reveal-later", hasLater);
  enable("reveal-next", hasLater || cells !== EMPTY_GRID);
  enable("reveal-insert", cells !== EMPTY_GRID);
  enable("reveal-remove", hasPuzzles && !isUntouched);
}

/**
 * @param {number} index
 * @returns {Reading | null} Null unless the library has read that puzzle as it stands.
 */
function readingOf(index) {
  const reading = readings[index];
  return reading && reading.cells === puzzles[index] ? reading : null;
}

/**
 * @param {string} cells
 * @param {number} index
 * @returns {Exhibit} One of the puzzles, with what is known of it.
 */
function exhibitOf(cells, index) {
  const reading = readingOf(index);
  const hasSlip = slip?.puzzle === index + 1;
  let finding = "…";
  if (hasSlip) finding = t("has-slip");
  else if (isStranger(cells)) finding = t("left-out");
  else if (reading) finding = verdict(reading);
  const isOfUse = reading && isSound(reading) && !hasSlip && !isStranger(cells);
  const soundness = isOfUse ? "sound" : "unsound";
  return {
    cells,
    caption: `${t("number-of", { number: index + 1, count: puzzles.length })}: ${finding}`,
    clashes: reading?.clashes ?? [],
    classes: `${index === current ? "current" : ""} ${cells === EMPTY_GRID ? "" : soundness}`,
  };
}
