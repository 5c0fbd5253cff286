// Where boards come from: the example, a generator, a text, a link, or the list. None replaces
// another.

import { closeDialogs } from "../dialogs.js";
import { find, make, onClick } from "../elements.js";
import { generate, offerInputs } from "../inputs.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerText } from "../work/editing.js";
import { offerList } from "../work/list.js";
import { FROM_LINK, describeOrigin } from "../work/origin.js";
import { announceLink, withoutDots } from "../work/share.js";
import { Shelf } from "../work/shelf.js";

/** @import { Summary } from "../work/list.js" */

/**
 * A state on the shelf.
 * @typedef {object} Game
 * @property {string} text The starting board, as typed.
 * @property {string} origin Where that board is from, or "".
 * @property {number} played How many actions have been played since.
 * @property {SlimeFrame[]} last The frame of the last action, if there is one. Its caption
 *   would be in one language, so it is left empty, and never read.
 */

export const EMPTY_SQUARE = ".";
/** @type {string[]} */
export const EMPTY_BOARD = Array(SlimeBoard.ROWS).fill(EMPTY_SQUARE.repeat(SlimeBoard.COLUMNS));
/** A board as the page writes it. */
const PLAIN_BOARD = /^([.SMC]{9}\n){9}[.SMC]{9}$/;

export const shelf = new Shelf("slime", newGame(""));

const lane = new Lane();

/**
 * @param {string} text
 * @returns {Game}
 */
export function newGame(text) {
  return { text, origin: "", played: 0, last: [] };
}

/**
 * @param {Game} game
 * @returns {string} The board as it stands.
 */
export function boardOf({ text, last }) {
  return last.at(0)?.rows.join("\n") ?? text;
}

/** @param {() => void} onEmpty Called when an empty board waits to be set up. */
export function offerBoards(onEmpty) {
  offerInputs("slime", shelf);
  offerText(shelf, find("slime-text", HTMLTextAreaElement), newGame);
  offerList(shelf, () => t("your-boards"), summarize);
  onClick("slime-empty", () => {
    shelf.take(newGame(EMPTY_BOARD.join("\n")), ({ text }) => text);
    closeDialogs();
    onEmpty();
  });
  onClick("slime-generate", (button) => {
    lane.run(button, async (signal) => {
      const family = find("slime-family", HTMLSelectElement).value;
      shelf.add(await generate({ task: "slime", family }, signal));
      closeDialogs();
    });
  });
}

/**
 * @param {string[]} rows
 * @returns {Record<string, string>} The parameters of a link.
 */
export function toLink(rows) {
  return { board: withoutDots(rows.join("-")) };
}

/** @param {URLSearchParams} link */
export function openLink(link) {
  const board = (link.get("board") ?? "").replaceAll("-", "\n").replaceAll("0", EMPTY_SQUARE);
  const isAdded = shelf.take({ text: board, origin: FROM_LINK }, ({ text }) => text.trim());
  announceLink("board", isAdded);
}

/**
 * @param {{state: Game}} piece
 * @returns {Summary}
 */
function summarize({ state }) {
  const board = boardOf(state).trim();
  const detail = `${t("actions-played", { count: state.played })} ${describeOrigin(state.origin)}`;
  if (!PLAIN_BOARD.test(board)) return { title: t("a-text"), detail };
  const picture = make("span", { className: "miniature", ariaHidden: "true" });
  new SlimeBoard(picture).draw(board.split("\n"));
  return { title: t("slimes", { count: board.split("S").length - 1 }), detail, picture };
}
