// A failure as its task's own picture: trays, boards or grids.

import { call } from "../api.js";
import { make } from "../elements.js";
import { makePair } from "../solve/listing.js";
import { CELL_COUNT, SIDE } from "../sudoku/cells.js";
import { makeFigure } from "../sudoku/figure.js";
import { t } from "../wording.js";

/** @import { TaskName } from "../solve/tab.js" */
/** @import { Failure } from "./judge.js" */

/** Of a larger tray, so many rows and columns around the first wrong cell are shown. */
const TRAY_WINDOW = 6;
const LONGEST_WORD = 20;

/** @type {Record<TaskName, (failure: Failure, signal: AbortSignal) => Promise<HTMLElement[]>>} */
export const EXHIBITS = { sudoku: makeGrids, slime: makeBoards, sandwich: makeTrays };

/** @param {string} text */
const wordsOf = (text) => text.split(/[ \t-\r]+/).filter(Boolean);

/**
 * @param {string} caption
 * @param {HTMLElement} content
 * @returns {HTMLElement}
 */
function captioned(caption, content) {
  return make("figure", {}, make("figcaption", {}, caption), content);
}

/** @param {Failure} failure */
async function makeTrays({ input, printed, wanted }) {
  const tray = wordsOf(input).slice(2);
  const width = tray[0].length;
  const missed = wanted.first_missed ?? 0;
  const rows = around(Math.floor(missed / width), tray.length);
  const cols = around(missed % width, width);
  const right = wordsOf(wanted.text);
  /** @param {string[]} answers */
  const makeTray = (answers) => {
    /** @type {(row: number, col: number) => HTMLElement} */
    const makeCell = (row, col) => {
      const answer = answers[row * width + col];
      const text = answer?.slice(0, LONGEST_WORD) ?? "?";
      const number = make(answer === right[row * width + col] ? "span" : "mark", {}, text);
      return make("td", { className: `cut-${tray[row][col]}` }, number);
    };
    const heading = (/** @type {number} */ index) => make("th", {}, `${index + 1}`);
    const lines = rows.map((row) =>
      make("tr", {}, heading(row), ...cols.map((col) => makeCell(row, col))),
    );
    const top = make("tr", {}, make("td", {}), ...cols.map(heading));
    return make("table", { className: "small-tray" }, top, ...lines);
  };
  const pair = makePair(
    captioned(t("your-answer"), makeTray(wordsOf(printed[0]))),
    captioned(t("right-answer"), makeTray(right)),
  );
  if (rows.length * cols.length === right.length) return [pair];
  const note = t("tray-part", { rows: tray.length, cols: width });
  return [pair, make("p", { className: "quiet" }, note)];
}

/**
 * @param {number} index
 * @param {number} length
 * @returns {number[]}
 */
function around(index, length) {
  const first = Math.max(0, Math.min(index - TRAY_WINDOW / 2, length - TRAY_WINDOW));
  return Array.from({ length: Math.min(length, TRAY_WINDOW) }, (_, offset) => first + offset);
}

/** @param {Failure} failure */
async function makeBoards({ printed, frames, wanted, wanted_frames }) {
  /** @type {(plan: SlimeFrame[], step: number) => HTMLElement} */
  const makeReplay = (plan, step) => {
    const host = make("div", {});
    if (plan.length === 1) new SlimeBoard(host).draw(plan[0].rows);
    else {
      const replay = new SlimeReplay(host);
      replay.load(plan);
      replay.seek(step);
    }
    return host;
  };
  const yours = wordsOf(printed[0])[0]?.slice(0, LONGEST_WORD);
  const ours = wordsOf(wanted.text)[0];
  const pair = makePair(
    captioned(
      yours ? t("your-plan", { answer: yours }) : t("no-answer"),
      makeReplay(frames, frames.length - 1),
    ),
    captioned(t("right-plan", { answer: ours }), makeReplay(wanted_frames, 0)),
  );
  return [pair];
}

/**
 * @param {Failure} failure
 * @param {AbortSignal} signal
 */
async function makeGrids({ input, printed, line, wanted }, signal) {
  const words = input.trim().split("\n").slice(1);
  const isDecoded = printed.length > 1;
  const wrong = isDecoded ? (wanted.first_missed ?? 0) : Math.floor(((line ?? 1) - 1) / SIDE);
  const index = Math.min(wrong, words.length - 1);
  const word = wordsOf(words[index])[1];
  /** @param {string} text */
  const gridIn = (text) =>
    wordsOf(text)
      .join("")
      .substr(index * CELL_COUNT, CELL_COUNT);
  const cells = gridIn(printed[0]);
  if (!/^\d{81}$/.test(cells)) return [];
  /** @type {{puzzles: {clashes: number[]}[]}} */
  const { puzzles } = await call("sudoku/read", { text: cells }, signal);
  const { clashes } = puzzles[0];
  const yours = makeFigure({ cells, clashes, caption: t("your-grid", { word }) });
  if (!isDecoded) {
    const ours = makeFigure({ cells: gridIn(wanted.text), caption: t("solved-grid") });
    return [makePair(yours, ours)];
  }
  const back = wordsOf(printed[1])[index]?.slice(0, LONGEST_WORD);
  const trip = make(
    "div",
    { className: "fields round-trip" },
    captioned(t("word-in"), make("samp", {}, word)),
    captioned(t("word-out"), make("mark", {}, back ?? t("nothing"))),
  );
  return [makePair(yours, trip)];
}
