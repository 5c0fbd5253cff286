// The slime chess tab. The board and the replay come from board.js and replay.js.
//
// Every edit and every action pushes a game onto the shelf. That calls `gameChanged`, which
// asks the library for the position with all its legal moves. So picking a piece and previewing a
// capture need no request.

import { call, sentence } from "../api.js";
import { announce } from "../dialogs.js";
import { chosen, enable, fill, find, onClick, say, show } from "../elements.js";
import { onKey } from "../keys.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerUndo } from "../work/editing.js";
import { describeOrigin } from "../work/origin.js";
import { dropLink, offerLink } from "../work/share.js";
import {
  EMPTY_BOARD,
  EMPTY_SQUARE,
  boardOf,
  newGame,
  offerBoards,
  shelf,
  toLink,
} from "./boards.js";
import { describePlan, findPlan, knownPlan } from "./plan.js";

export { openLink as open } from "./boards.js";

/** @typedef {{action: SlimeAction, spawned: SlimeSquare[]}} Move */

/**
 * A board as the library describes it.
 * @typedef {object} Position
 * @property {SlimeFrame} frame
 * @property {Move[]} moves
 * @property {string[][]} outcomes The rows after each of `moves`.
 * @property {string | null} reason Why the board cannot be won, if it cannot.
 * @property {number | null} lower_bound
 */

/** The value of the tool that plays. Each of the others is the letter that it puts down. */
const PLAYING_TOOL = "";
const SLIME_TOOL = "S";

const status = find("slime-status", HTMLElement);
const textField = find("slime-text", HTMLTextAreaElement);
const boardHost = find("slime-board", HTMLElement);
const board = new SlimeBoard(boardHost, { onPick: pick, onPoint: drawBoard });
const replay = new SlimeReplay(find("slime-replay", HTMLElement));
const readLane = new Lane();
const playLane = new Lane();
const planLane = new Lane();

/** @type {Position | null} Null while the library has not yet answered, or has refused. */
let position = null;
/** @type {string[]} What the board shows. None if the text is no board. */
let rows = [];
/** @type {SlimeSquare | null} The piece in hand. */
let selected = null;
/** @type {Move | null} The capture that a first tap has shown, and a second will play. */
let tapped = null;
let showsHint = false;

export function start() {
  offerUndo(shelf);
  offerBoards(() => chooseTool(SLIME_TOOL));
  find("slime-tools", HTMLElement).addEventListener("change", putDown);
  onClick("slime-restart", () => shelf.push({ played: 0, last: [] }));
  onClick("slime-hint", (button) => planLane.run(button, hint));
  onClick("slime-watch", (button) => planLane.run(button, watch));
  onKey(status, ({ key }) => {
    if (key !== "Escape") return;
    closeReplay();
    putDown();
  });
  offerLink("slime", "slime", () => toLink(rows));
  shelf.addEventListener("open", () => chooseTool(PLAYING_TOOL));
  shelf.start(gameChanged);
}

/** @returns {SlimeFrame | undefined} */
function lastFrame() {
  return shelf.present.last.at(0);
}

/** @param {string} tool */
function chooseTool(tool) {
  for (const button of find("slime-tools", HTMLElement).querySelectorAll("input")) {
    button.checked = button.value === tool;
  }
}

function emptyHand() {
  selected = null;
  tapped = null;
  showsHint = false;
}

function putDown() {
  emptyHand();
  draw();
}

function closeReplay() {
  replay.pause();
  show("slime-solution", false);
}

function gameChanged() {
  const { text, origin } = shelf.present;
  playLane.reset();
  planLane.reset();
  position = null;
  emptyHand();
  closeReplay();
  dropLink("slime");
  fill(textField, text);
  say("slime-origin", describeOrigin(origin));
  if (!shelf.isEmpty) readLane.run(status, readPosition, { board: textField });
}

/** @returns {{board: string, action?: SlimeAction}} With the last action, to have it described. */
function positionRequest() {
  const { present, earlier } = shelf;
  const action = lastFrame()?.action;
  const followsEarlier = earlier.text === present.text && earlier.played + 1 === present.played;
  return action && followsEarlier
    ? { board: boardOf(earlier), action }
    : { board: boardOf(present) };
}

/** @param {AbortSignal} signal */
async function readPosition(signal) {
  try {
    position = await call("slime/position", positionRequest(), signal);
  } finally {
    // A refusal is drawn too, as an empty board.
    if (!signal.aborted) {
      rows = position?.frame.rows ?? [];
      draw();
    }
  }
}

function draw() {
  const { played } = shelf.present;
  boardHost.inert = position === null;
  for (const id of ["slime-hint", "slime-watch", "slime-share"]) enable(id, position !== null);
  enable("slime-restart", played > 0);
  if (position) {
    const { caption } = position.frame;
    say("slime-status", `${caption} ${outlook(position, played)}`);
  } else {
    say("slime-status", t("no-board"));
  }
  say("slime-count", played);
  drawCounts();
  drawBoard(null);
}

/**
 * @param {Position} position
 * @param {number} played
 * @returns {string} How the game stands, or what to do next.
 */
function outlook({ frame, reason }, played) {
  const isSettingUp = chosen("slime-tool") !== PLAYING_TOOL;
  const isClear = frame.slimes === 0;
  if (isClear && played > 0) {
    return t("board-won", { count: played });
  }
  if (isClear && !isSettingUp) return t("put-slimes");
  if (reason) return sentence(reason);
  return isSettingUp ? t("set-up") : t("pick-piece");
}

/** @returns {number} The better of the position's own bound and what is left of the planner's. */
function lowerBound() {
  return Math.max(position?.lower_bound ?? 0, knownPlan(rows)?.lower_bound ?? 0);
}

function drawCounts() {
  const isWinnable = position?.reason === null;
  say("slime-left", position?.frame.slimes ?? "–");
  say("slime-length", isWinnable ? (knownPlan(rows)?.actions.length ?? "?") : "–");
  say("slime-bound", isWinnable ? lowerBound() : "–");
}

/**
 * @param {SlimeSquare | null} square
 * @returns {Move[]} Those of the piece on that square.
 */
function movesFrom(square) {
  const moves = position?.moves ?? [];
  return moves.filter(({ action }) => SlimeBoard.isSameSquare(SlimeBoard.source(action), square));
}

/**
 * @param {SlimeSquare | null} square
 * @returns {Move | undefined} The move of the piece in hand to that square, if it has one.
 */
function moveTo(square) {
  const moves = movesFrom(selected);
  return moves.find(({ action }) => SlimeBoard.isSameSquare(SlimeBoard.target(action), square));
}

/**
 * Draws the first that there is of: a capture's preview, the hint, the piece in hand, the last
 * action.
 * @param {SlimeSquare | null} pointed The square under the mouse or the focus.
 */
function drawBoard(pointed) {
  const targets = movesFrom(selected).map(({ action }) => SlimeBoard.target(action));
  const pointedMove = moveTo(pointed);
  const previewed = pointedMove && pointedMove.spawned.length > 0 ? pointedMove : tapped;
  if (position && previewed) {
    const outcome = position.outcomes[position.moves.indexOf(previewed)];
    const { action, spawned } = previewed;
    board.draw(outcome, { action, kind: "hint", preview: spawned, targets });
  } else if (showsHint) {
    board.draw(rows, { action: knownPlan(rows)?.actions[0], kind: "hint", selected, targets });
  } else {
    const marks = selected ? { selected, targets } : lastFrame();
    board.draw(rows.length > 0 ? rows : EMPTY_BOARD, marks);
  }
}

/**
 * @param {SlimeSquare} square
 * @param {boolean} isTouch
 */
function pick(square, isTouch) {
  const tool = chosen("slime-tool");
  if (tool !== PLAYING_TOOL) {
    toggleLetter(square, tool);
    return;
  }
  const move = moveTo(square);
  if (!move) {
    togglePiece(square);
  } else if (isTouch && move.spawned.length > 0 && move !== tapped) {
    // A finger cannot hover, so its first tap is the preview.
    tapped = move;
    say("slime-status", t("tap-again", { count: move.spawned.length }));
  } else {
    playLane.run(status, (signal) => play(move.action, signal));
  }
  drawBoard(null);
}

/**
 * Puts a letter on a square, or empties the square if it has that letter already. A game that is
 * under way stays as it is, and the changed board is added beside it.
 * @param {SlimeSquare} square
 * @param {string} letter
 */
function toggleLetter([row, column], letter) {
  const letters = [...rows[row - 1]];
  const old = letters[column - 1];
  if (old === EMPTY_SQUARE && letter === EMPTY_SQUARE) return;
  letters[column - 1] = old === letter ? EMPTY_SQUARE : letter;
  // Kept at once, so that a quick second click builds on this one.
  rows = rows.with(row - 1, letters.join(""));
  const game = newGame(rows.join("\n"));
  if (shelf.present.played === 0) {
    shelf.push(game);
    return;
  }
  shelf.add(game);
  chooseTool(letter);
  announce(t("board-added"));
}

/**
 * Picks up the piece on a square. If it is in hand already, or there is none, empties the hand.
 * @param {SlimeSquare} square
 */
function togglePiece(square) {
  const picksUp = movesFrom(square).length > 0 && !SlimeBoard.isSameSquare(square, selected);
  selected = picksUp ? square : null;
  tapped = null;
  if (picksUp) say("slime-status", t("piece-in-hand"));
  else draw();
}

/**
 * @param {SlimeAction} action
 * @param {AbortSignal} signal
 */
async function play(action, signal) {
  /** @type {Position} */
  const { frame } = await call("slime/position", { board: rows.join("\n"), action }, signal);
  rows = frame.rows;
  shelf.push({ played: shelf.present.played + 1, last: [{ ...frame, caption: "" }] });
}

/** @param {AbortSignal} signal */
async function hint(signal) {
  const plan = await findPlan(rows, signal);
  chooseTool(PLAYING_TOOL);
  emptyHand();
  showsHint = plan.actions.length > 0;
  draw();
  if (showsHint) say("slime-status", t("plan-hint", { caption: plan.frames[1].caption }));
  else say("slime-status", describePlan(plan, lowerBound()));
}

/** @param {AbortSignal} signal */
async function watch(signal) {
  const plan = await findPlan(rows, signal);
  drawCounts();
  const verdict = describePlan(plan, lowerBound());
  say("slime-status", verdict);
  say("slime-verdict", verdict);
  if (plan.actions.length === 0) return;
  show("slime-solution", true);
  replay.load(plan.frames);
  replay.element.focus();
  find("slime-solution", HTMLElement).scrollIntoView({ block: "nearest" });
  replay.toggle();
}
