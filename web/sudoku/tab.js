// The Sudoku tab: typing a puzzle's clues, and playing it.
//
// Every edit pushes a game onto the shelf. That calls `gameChanged`, which drops all advice on the
// game before, and has the library read the new one.

import { sentence } from "../api.js";
import { announce } from "../dialogs.js";
import { enable, find, onClick, say, show } from "../elements.js";
import { isForControl, isShortcut, onKey, onPaste } from "../keys.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerUndo } from "../work/editing.js";
import { dropLink, offerLink, withoutDots } from "../work/share.js";
import { BLANK, DIGITS, SIDE, countBlanks } from "./cells.js";
import { shownTime, startClock } from "./clock.js";
import { Coach } from "./coach.js";
import { ClueEntry } from "./entry.js";
import { erase, listsAllCandidates, newGame, strike, toggleMark, write } from "./game.js";
import { dealFirst, offerGames, openPasted, shelf } from "./games.js";
import { SudokuGrid } from "./grid.js";
import { BACKSPACE, fillPad, padKeyOf } from "./pad.js";
import { diagnose, isSound, readPuzzles } from "./reading.js";
import { showStars } from "./stars.js";

export { openLink as open } from "./games.js";

/** @import { Game } from "./game.js" */
/** @import { Words } from "./lesson.js" */
/** @import { PadKey } from "./pad.js" */
/** @import { Reading } from "./reading.js" */

const stage = find("play", HTMLElement);
const pencilButton = find("play-pencil", HTMLButtonElement);
const readLane = new Lane();
const coach = new Coach(shelf, draw);
const grid = new SudokuGrid(
  find("play-grid", HTMLElement),
  () => t("grid-played"),
  () => {
    lastDigit = "";
    draw();
  },
);
const pad = fillPad(find("play-pad", HTMLElement), [...DIGITS, BACKSPACE], enter);
const entry = new ClueEntry(find("own-grid", HTMLElement), find("own-pad", HTMLElement), {
  onEdit: (clues) => shelf.push(newGame(clues, { isSetUp: false })),
  onEnter: beginPlaying,
  onOverflow: () => {
    announce(t("all-typed"));
    return false;
  },
});

/** @type {Reading | null} Of the game's cells, once the library has answered. */
let reading = null;
/** The digit that was last pressed in the selected cell, or "". */
let lastDigit = "";

export function start() {
  offerUndo(shelf);
  offerGames(() => entry.focus());
  offerLink("play", "sudoku", () => ({ puzzle: withoutDots(shelf.present.clues) }));
  showStars(shelf);
  startClock(shelf, () => shelf.present.isSetUp && !isWon());
  onClick("play-pencil", togglePencil);
  onClick("play-begin", beginPlaying);
  onClick("play-restart", () => {
    shelf.note({ seconds: 0, hints: 0 });
    shelf.push(newGame(shelf.present.clues, { isSetUp: true }));
  });
  onKey(stage, (event) => (isTyping() ? entry.press(event) : press(event)));
  onPaste(stage, (text) => {
    if (!isTyping() || !entry.paste(text)) openPasted(text);
  });
  shelf.addEventListener("open", () => entry.resume());
  shelf.start(gameChanged);
}

/** @returns {boolean} Whether a puzzle's clues are being typed. */
function isTyping() {
  return !shelf.isEmpty && !shelf.present.isSetUp;
}

/** @returns {boolean} */
function isWon() {
  const { cells, isSetUp } = shelf.present;
  return isSetUp && countBlanks(cells) === 0 && reading?.clashes.length === 0;
}

/** It reads the clues afresh, since Enter may come before the reading of the last one. */
function beginPlaying() {
  readLane.run(find("play-status", HTMLElement), async (signal) => {
    const latest = await readGame(signal);
    if (!isSound(latest)) return;
    shelf.push({ isSetUp: true });
    grid.focus();
  });
}

function togglePencil() {
  pencilButton.ariaPressed = `${!hasPencil()}`;
}

/** @returns {boolean} */
function hasPencil() {
  return pencilButton.ariaPressed === "true";
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (isShortcut(event) || isForControl(event) || shelf.isEmpty) return;
  /** @type {Record<string, () => void>} */
  const commands = {
    escape: () => coach.close(),
    p: togglePencil,
    h: () => coach.hint(),
    a: () => coach.apply(),
    ...(coach.isStepping && {
      arrowleft: () => coach.turnBy(-1),
      arrowright: () => coach.turnBy(1),
    }),
  };
  const command = commands[event.key.toLowerCase()];
  const padKey = padKeyOf(event);
  if (command) command();
  else if (padKey) enter(padKey.key, padKey.isShifted);
  else if (!grid.navigate(event.key)) return;
  event.preventDefault();
}

/**
 * @param {PadKey} key Any but a digit erases.
 * @param {boolean} [isShifted] Shift swaps pen and pencil for one digit.
 */
function enter(key, isShifted = false) {
  if (coach.hidesGame) return;
  const game = shelf.present;
  const cell = grid.selected;
  const isMark = isShifted !== hasPencil();
  lastDigit = DIGITS.includes(key) ? key : "";
  if (game.clues[cell] !== BLANK) draw();
  else if (lastDigit === "") shelf.push(erase(game, cell));
  else if (!isMark) shelf.push(write(game, cell, key));
  else if (game.cells[cell] === BLANK) shelf.push(pencilled(game, cell, key));
}

/**
 * Rubbing out a mere note says nothing. A mark that leaves a full list, or that a hint has named, is
 * ruled out.
 * @param {Game} game
 * @param {number} cell
 * @param {string} digit
 * @returns {Game}
 */
function pencilled(game, cell, digit) {
  const isRemoval = game.notes[cell].includes(digit);
  const rulesOut = isRemoval && (listsAllCandidates(game, cell) || coach.hasRuledOut(cell, digit));
  return rulesOut ? strike(game, cell, digit) : toggleMark(game, cell, digit);
}

function gameChanged() {
  const { isSetUp } = shelf.present;
  reading = null;
  dropLink("play");
  stage.classList.toggle("is-typing", isTyping());
  for (const id of ["play-grid", "play-pad"]) find(id, HTMLElement).inert = shelf.isEmpty;
  for (const name of ["pencil", "check", "hint", "marks", "solution", "restart"]) {
    enable(`play-${name}`, isSetUp);
  }
  enable("play-share", !shelf.isEmpty);
  coach.close();
  if (shelf.isEmpty) dealFirst();
  else readLane.run(find("play-status", HTMLElement), readGame);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
async function readGame(signal) {
  [reading] = await readPuzzles(shelf.present.cells, signal);
  draw();
  return reading;
}

function draw() {
  const game = shelf.present;
  const alike = lastDigit || game.cells[grid.selected];
  grid.draw(coach.overlay({ ...game, alike, shading: { clash: reading?.clashes ?? [] } }));
  entry.draw(game.clues, reading && isTyping() ? diagnose(reading, entry.isMidway).shading : {});
  for (const key of pad) key.classList.toggle("spent", game.cells.split(key.value).length > SIDE);
  show("play-pad", !coach.isStepping);
  enable("play-begin", reading !== null && isSound(reading));

  const showsWin = isWon() && !coach.words;
  stage.classList.toggle("is-won", showsWin);
  show("play-again", showsWin);
  const { heading = "", text, note = "" } = coach.words ?? describeProgress();
  say("play-heading", heading);
  say("play-words", text);
  say("play-note", note);
}

/** @returns {Words} */
function describeProgress() {
  if (shelf.isEmpty) return { text: t("first-puzzle") };
  if (isTyping()) return { text: reading ? diagnose(reading, entry.isMidway).text : t("checking") };
  if (isWon()) {
    const { seconds, hints } = shelf.facts;
    const time = shownTime(seconds);
    const help = t("won-hints", { count: hints ?? 0 });
    const text = time ? t("won-timed", { time, help }) : t("won-untimed", { help });
    return { heading: t("won"), text };
  }
  const clashes = reading?.clashes.length ?? 0;
  if (clashes > 0) return { text: t("digits-clash", { count: clashes }) };
  return { text: sentence(t("blanks-left", { count: countBlanks(shelf.present.cells) })) };
}
