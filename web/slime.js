// The slime chess tab. The board and the replay come from board.js and replay.js.

import { call, sentence } from "./api.js";
import { Lane, chosen, count, find, generate, loadTask, say } from "./form.js";

/** @typedef {{action: SlimeAction, spawned: SlimeSquare[]}} Move */
/** @typedef {{frame: SlimeFrame, moves: Move[], reason: string | null}} Position */

/**
 * @typedef {object} Plan
 * @property {SlimeAction[]} actions
 * @property {number | null} lower_bound
 * @property {boolean} optimal
 * @property {string | null} reason
 * @property {SlimeFrame[]} frames
 */

const SEARCH_SECONDS = 1;

const boardHost = find("slime-board", HTMLElement);
const textField = find("slime-text", HTMLTextAreaElement);
const familyMenu = find("slime-family", HTMLSelectElement);
const solution = find("slime-solution", HTMLElement);
const board = new SlimeBoard(boardHost, { onPick: pick, onPoint: draw });
const replay = new SlimeReplay(find("slime-replay", HTMLElement));
const [playing, planning] = [new Lane(), new Lane()];

/** @type {Position[]} The game so far; the last is the present position. */
let history = [];
/** @type {SlimeSquare | null} */
let selected = null;
/** @type {Plan | null} The planner's plan from the present position, once asked for. */
let plan = null;
let showsHint = false;

export function start() {
  playing.run(boardHost, async (signal) => setUp(await loadTask("slime", familyMenu, signal), signal));
  textField.addEventListener("input", () => playing.run(textField, (signal) => setUp(textField.value, signal)));
  find("slime-tools", HTMLElement).addEventListener("change", () => history.length > 0 && show(history));
  onClick("slime-undo", playing, async () => show(history.slice(0, Math.max(1, history.length - 1))));
  onClick("slime-restart", playing, async () => show(history.slice(0, 1)));
  onClick("slime-generate", playing, async (signal) => {
    await setUp(await generate({ task: "slime", family: familyMenu.value }, signal), signal);
  });
  onClick("slime-hint", planning, hint);
  onClick("slime-watch", planning, watch);
}

/**
 * @param {string} id
 * @param {Lane} lane
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
function onClick(id, lane, task) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener("click", () => history.length > 0 && lane.run(button, task));
}

/** @returns {Position} */
function present() {
  return history[history.length - 1];
}

/**
 * Starts a new game.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function setUp(text, signal) {
  /** @type {Position} */
  const position = await call("slime/position", { board: text }, signal);
  if (text !== textField.value) textField.value = position.frame.rows.join("\n");
  show([position]);
}

/**
 * Makes `game` the game on the board.
 * @param {Position[]} game
 * @param {Plan | null} [knownPlan] A plan from its last position.
 */
function show(game, knownPlan = null) {
  planning.cancel();
  replay.pause();
  [history, selected, plan, showsHint, solution.hidden] = [game, null, knownPlan, false, true];
  const { frame, reason } = present();
  const invitation = chosen("slime-tool") ? "Click squares to set up the board." : "Pick a piece.";
  const won = `The board is clear after ${count(history.length - 1, "action")}.`;
  const outlook = frame.slimes === 0 ? won : reason === null ? invitation : sentence(reason);
  say("slime-status", `${frame.caption} ${outlook}`);
  say("slime-count", history.length - 1);
  say("slime-left", frame.slimes);
  for (const id of ["slime-undo", "slime-restart"]) find(id, HTMLElement).ariaDisabled = `${history.length === 1}`;
  showFigures();
  draw(null);
}

function showFigures() {
  const isOpen = present().reason === null;
  say("slime-length", isOpen ? (plan?.actions.length ?? "?") : "–");
  say("slime-bound", isOpen ? (plan?.lower_bound ?? "?") : "–");
}

/**
 * @param {number[]} first
 * @param {number[] | null} second
 * @returns {boolean}
 */
function same(first, second) {
  return `${first}` === `${second}`;
}

/**
 * @param {SlimeSquare | null} square
 * @returns {Move[]}
 */
function movesFrom(square) {
  return present().moves.filter(({ action }) => same(action.slice(0, 2), square));
}

/** @param {SlimeSquare | null} pointed The square under the pointer or the focus. */
function draw(pointed) {
  if (history.length === 0) return;
  const { frame } = present();
  const moves = movesFrom(selected);
  board.draw(frame.rows, {
    ...(showsHint ? { action: plan?.actions[0], kind: "hint" } : selected ? {} : frame),
    selected,
    targets: moves.map(({ action }) => [action[2], action[3]]),
    preview: moves.find(({ action }) => same(action.slice(2), pointed))?.spawned,
  });
}

/** @param {SlimeSquare} square */
function pick(square) {
  if (history.length === 0) return;
  const tool = chosen("slime-tool");
  const move = movesFrom(selected).find(({ action }) => same(action.slice(2), square));
  if (tool) {
    const rows = present().frame.rows.map((row) => [...row]);
    const [row, column] = [square[0] - 1, square[1] - 1];
    rows[row][column] = rows[row][column] === tool ? "." : tool;
    // Kept at once, so that a quick second click builds on this one.
    present().frame.rows = rows.map((letters) => letters.join(""));
    playing.run(boardHost, (signal) => setUp(present().frame.rows.join("\n"), signal));
  } else if (move) {
    selected = null;
    playing.run(boardHost, (signal) => play(move.action, signal));
  } else {
    selected = same(square, selected) || movesFrom(square).length === 0 ? null : square;
    const advice = "Pick a marked square; another of your pieces is a swap. Pick this piece again to put it down.";
    if (present().frame.slimes > 0) say("slime-status", selected ? advice : "Pick a piece.");
    draw(square);
  }
}

/**
 * @param {SlimeAction} action
 * @param {AbortSignal} signal
 */
async function play(action, signal) {
  /** @type {Position} */
  const next = await call("slime/position", { board: present().frame.rows.join("\n"), action }, signal);
  // Following a plan keeps the rest of it, so that hints lead to the win and never in a circle.
  const rest = plan && same(action, plan.actions[0]) && {
    ...plan,
    actions: plan.actions.slice(1),
    frames: plan.frames.slice(1),
    lower_bound: Math.max(0, (plan.lower_bound ?? 0) - 1),
  };
  show([...history, next], rest || null);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Plan | null>} Null if there is nothing to play, which has then been said.
 */
async function planned(signal) {
  say("slime-status", "Searching…");
  /** @type {Plan} */
  const found = plan ?? (await call("slime/plan", { board: present().frame.rows.join("\n"), seconds: SEARCH_SECONDS }, signal));
  plan = found;
  showFigures();
  const length = `The planner wins from here in ${count(found.actions.length, "action")}`;
  const quality = found.optimal ? ", and no plan is shorter." : `; no plan can take fewer than ${found.lower_bound}.`;
  const verdict = found.reason ? sentence(found.reason) : found.actions.length > 0 ? length + quality : "The board is clear.";
  say("slime-status", verdict);
  say("slime-verdict", `${verdict} You have played ${count(history.length - 1, "action")} so far.`);
  return found.actions.length > 0 ? found : null;
}

/** @param {AbortSignal} signal */
async function hint(signal) {
  const found = await planned(signal);
  if (!found) return;
  say("slime-status", `Hint: ${found.frames[1].caption}`);
  [selected, showsHint] = [null, true];
  draw(null);
}

/** @param {AbortSignal} signal */
async function watch(signal) {
  const found = await planned(signal);
  if (!found) return;
  solution.hidden = false;
  replay.load(found.frames);
  replay.element.focus();
  solution.scrollIntoView({ block: "nearest" });
  replay.toggle();
}
