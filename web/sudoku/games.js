// Where games come from: a new puzzle, a pasted or linked one, or the list. None replaces another.

import { Outage, Refusal, call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { find, onClick } from "../elements.js";
import { Lane } from "../lane.js";
import { offerPhotos } from "../photo/source.js";
import { t } from "../wording.js";
import { offerList } from "../work/list.js";
import { announceLink } from "../work/share.js";
import { Shelf } from "../work/shelf.js";
import { CELL_COUNT, countBlanks } from "./cells.js";
import { shownTime } from "./clock.js";
import { makeFigure } from "./figure.js";
import { EMPTY_GAME, newGame } from "./game.js";
import { isSound, readPuzzles } from "./reading.js";
import { starSigns } from "./stars.js";

/** @import { Scan } from "../photo/scans.js" */
/** @import { Summary } from "../work/list.js" */
/** @import { Piece } from "../work/pieces.js" */
/** @import { Game } from "./game.js" */

const STARS_OF_FIRST_PUZZLE = 1;

export const shelf = new Shelf("play", EMPTY_GAME);

const status = find("play-status", HTMLElement);
const pasteField = find("play-text", HTMLTextAreaElement);
const dealLane = new Lane();
const loadLane = new Lane();

/** @param {() => void} onTyping Called when an empty grid waits for clues. */
export function offerGames(onTyping) {
  offerList(shelf, () => t("your-games"), summarize);
  for (const id of ["play-new", "play-again"]) onClick(id, () => openDialog("play-dialog"));
  for (const button of find("play-levels", HTMLElement).querySelectorAll("button")) {
    onClick(button.id, () => {
      dealLane.run(button, async (signal) => {
        shelf.add(await deal(Number(button.value), signal));
        closeDialogs();
      });
    });
  }
  onClick("play-own", () => {
    closeDialogs();
    shelf.add(EMPTY_GAME);
    onTyping();
  });
  offerPhotos("sudoku", ["play-photo", "play-own-photo"], { takesAll: false, take: playScan });
  onClick("play-load", () => {
    loadLane.run(pasteField, async (signal) => {
      await load(pasteField.value, signal);
      pasteField.value = "";
      closeDialogs();
    });
  });
  // The error of a bad link speaks of nothing that is on the screen after the next move.
  shelf.addEventListener("change", () => loadLane.clearError());
}

/**
 * A later photo of a game that is in the list goes on in that game, where Undo leads back.
 * @param {Scan[]} scans Only one.
 */
function playScan([{ clues, cells }]) {
  dealLane.cancel();
  shelf.take(newGame(clues, { isSetUp: true }), (game) => game.clues);
  shelf.push(cells === clues ? { isSetUp: true } : { cells, isSetUp: true });
}

/** Gives a person without any game their first. */
export function dealFirst() {
  dealLane.run(status, async (signal) => {
    const game = await deal(STARS_OF_FIRST_PUZZLE, signal);
    if (shelf.isEmpty) shelf.add(game);
  });
}

/** @param {string} text From the clipboard. */
export function openPasted(text) {
  loadLane.run(status, (signal) => load(text, signal));
}

/** @param {URLSearchParams} link */
export function openLink(link) {
  dealLane.cancel();
  loadLane.run(status, async (signal) => {
    try {
      announceLink("game", await load(link.get("puzzle") ?? "", signal));
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Outage) throw error;
      if (shelf.isEmpty) shelf.add(await deal(STARS_OF_FIRST_PUZZLE, signal));
      throw new Refusal(t("link-no-puzzle", { cause: error.message }), null);
    }
  });
}

/**
 * @param {number} stars
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
async function deal(stars, signal) {
  /** @type {{puzzle: string}} */
  const { puzzle } = await call("sudoku/puzzle", { stars }, signal);
  return newGame(puzzle, { isSetUp: true });
}

/**
 * Takes in a puzzle. If it is not sound, its clues stay open to correction.
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} False if there was a game on it already, which is now open.
 */
async function load(text, signal) {
  const readings = await readPuzzles(text, signal);
  if (readings.length > 1) {
    throw new Refusal(t("several-puzzles", { count: readings.length }), null);
  }
  const [reading] = readings;
  return shelf.take(newGame(reading.cells, { isSetUp: isSound(reading) }), ({ clues }) => clues);
}

/**
 * @param {Piece<Game>} piece
 * @returns {Summary}
 */
function summarize({ state: { cells, isSetUp }, facts }) {
  const picture = makeFigure({ cells, caption: "" });
  picture.ariaHidden = "true";
  const blanks = countBlanks(cells);
  if (!isSetUp) {
    return { title: t("game-typed"), detail: t("clues", { count: CELL_COUNT - blanks }), picture };
  }
  const title = blanks === 0 ? t("game-filled") : t("blanks-left", { count: blanks });
  const details = [facts.stars && starSigns(facts.stars), shownTime(facts.seconds)];
  return { title, detail: details.filter(Boolean).join(" · "), picture };
}
