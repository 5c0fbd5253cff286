// The dialog in which a person compares what was read with the photo, and corrects it.
// The photo is kept only while the dialog is open.

import { closeDialogs, openDialog } from "../dialogs.js";
import { enable, find, onClick, say, show } from "../elements.js";
import { isForControl, isShortcut } from "../keys.js";
import { Lane } from "../lane.js";
import { BLANK, DIGITS, SIDE, countBlanks, housesOf } from "../sudoku/cells.js";
import { SudokuGrid } from "../sudoku/grid.js";
import { BACKSPACE, fillPad, padKeyOf } from "../sudoku/pad.js";
import { diagnose, isSound, readPuzzles } from "../sudoku/reading.js";
import { t } from "../wording.js";
import { corrected, scanFile } from "./scans.js";

/** @import { PadKey } from "../sudoku/pad.js" */
/** @import { Reading } from "../sudoku/reading.js" */
/** @import { Scan } from "./scans.js" */

/**
 * The tab that asked for the photo.
 * @typedef {object} Taker
 * @property {boolean} takesAll Otherwise it takes the grid that is shown, which must be sound.
 * @property {(scans: Scan[]) => void} take
 */

const dialog = find("photo", HTMLDialogElement);
const canvas = find("photo-picture", HTMLCanvasElement);
const status = find("photo-status", HTMLElement);
const wantedBox = find("photo-wanted", HTMLInputElement);
const grid = new SudokuGrid(find("photo-grid", HTMLElement), () => t("photo-read"), draw);
const scanLane = new Lane();
const readLane = new Lane();

/** @type {Taker} */
let taker;
/** @type {Scan[]} */
let scans = [];
let current = 0;
/** @type {Reading | null} Of the shown grid's clues, once the library has answered. */
let reading = null;

/**
 * @param {File[]} files
 * @param {Taker} asker
 */
export function review(files, asker) {
  taker = asker;
  forget();
  if (!dialog.open) {
    closeDialogs();
    openDialog("photo");
  }
  scanLane.run(find("photo-progress", HTMLElement), async (signal) => {
    /** @type {Scan[]} */
    const found = [];
    try {
      for (const file of files) {
        say("photo-progress", t("photo-reading", { file: file.name }));
        found.push(...(await scanFile(file, signal)));
      }
    } finally {
      if (!signal.aborted) say("photo-progress", "");
    }
    scans = found;
    show("photo-found", true);
    // A newspaper prints yesterday's solution beside the puzzle.
    const firstPuzzle = scans.findIndex(({ clues }) => countBlanks(clues) > 0);
    turnTo(taker.takesAll ? 0 : Math.max(firstPuzzle, 0));
    grid.focus();
  });
}

function forget() {
  scanLane.reset();
  readLane.reset();
  for (const { picture } of scans) picture.close();
  scans = [];
  canvas.width = 0;
  for (const id of ["photo-found", "photo-back", "photo-next"]) show(id, false);
  say("photo-heading", t("photo-title"));
}

/** @param {number} index */
function turnTo(index) {
  current = index;
  const { picture, doubtful } = scans[current];
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  grid.select(doubtful[0] ?? 0);
  scanChanged();
}

function scanChanged() {
  reading = null;
  draw();
  readLane.run(status, async (signal) => {
    [reading] = await readPuzzles(scans[current].clues, signal);
    draw();
  });
}

/** @returns {{digit: string, isClue: boolean}} What the selected cell holds. */
function selectedContent() {
  const { clues, cells } = scans[current];
  const digit = cells[grid.selected];
  // A digit that is put into a blank is most likely a clue that was missed.
  return { digit, isClue: digit === BLANK || clues[grid.selected] !== BLANK };
}

/** @param {Partial<{digit: string, isClue: boolean}>} change */
function correct(change) {
  scans[current] = corrected(scans[current], grid.selected, { ...selectedContent(), ...change });
  scanChanged();
}

/** @param {PadKey} key Any but a digit erases. */
function enter(key) {
  correct({ digit: DIGITS.includes(key) ? key : BLANK });
}

/** Accepts the selected cell, and goes to the next one in doubt, be it in another grid. */
function goToNextDoubt() {
  correct({});
  const hasDoubt = (/** @type {Scan} */ scan) => scan.isWanted && scan.doubtful.length > 0;
  const other = taker.takesAll && !hasDoubt(scans[current]) ? scans.findIndex(hasDoubt) : -1;
  if (other >= 0) turnTo(other);
  grid.select(scans[current].doubtful[0] ?? grid.selected);
  draw();
}

/** @returns {Scan[]} Those that the tab would get. */
function wanted() {
  return taker.takesAll ? scans.filter(({ isWanted }) => isWanted) : [scans[current]];
}

function draw() {
  const { clues, cells, doubtful, isWanted } = scans[current];
  const diagnosis = reading ? diagnose(reading, false) : { text: t("checking"), shading: {} };
  grid.draw({ clues, cells, shading: { ...diagnosis.shading, doubtful } });
  const { row, col } = housesOf(grid.selected);
  const frame = find("photo-selected", HTMLElement);
  frame.style.top = `${(100 * row) / SIDE}%`;
  frame.style.left = `${(100 * col) / SIDE}%`;

  const doubts = wanted().flatMap((scan) => scan.doubtful).length;
  say("photo-status", `${t("photo-doubts", { count: doubts })} ${diagnosis.text}`);
  say(
    "photo-heading",
    scans.length > 1
      ? t("photo-place", { number: current + 1, count: scans.length })
      : t("photo-title"),
  );
  const { digit, isClue } = selectedContent();
  find("photo-clue", HTMLElement).ariaPressed = `${isClue && digit !== BLANK}`;
  enable("photo-clue", digit !== BLANK);
  enable("photo-right", doubts > 0);
  for (const id of ["photo-back", "photo-next"]) show(id, scans.length > 1);
  enable("photo-back", current > 0);
  enable("photo-next", current + 1 < scans.length);
  show("photo-choice", taker.takesAll && scans.length > 1);
  wantedBox.checked = isWanted;
  say("photo-take", taker.takesAll ? t("photo-add", { count: wanted().length }) : t("play-it"));
  enable("photo-take", taker.takesAll ? wanted().length > 0 : reading !== null && isSound(reading));
}

fillPad(find("photo-pad", HTMLElement), [...DIGITS, BACKSPACE], enter);
onClick("photo-clue", () => correct({ isClue: !selectedContent().isClue }));
onClick("photo-right", goToNextDoubt);
onClick("photo-back", () => turnTo(current - 1));
onClick("photo-next", () => turnTo(current + 1));
onClick("photo-take", () => {
  taker.take(wanted());
  dialog.close();
});
wantedBox.addEventListener("change", () => {
  scans[current] = { ...scans[current], isWanted: wantedBox.checked };
  draw();
});
dialog.addEventListener("keydown", (event) => {
  if (scans.length === 0 || isShortcut(event) || isForControl(event)) return;
  const padKey = padKeyOf(event);
  if (padKey) enter(padKey.key);
  else if (event.key === "Enter") goToNextDoubt();
  else if (!grid.navigate(event.key)) return;
  event.preventDefault();
});
dialog.addEventListener("close", () => {
  // The event comes late, and by then another photo may have opened the dialog again.
  if (!dialog.open) forget();
});
