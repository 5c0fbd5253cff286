// How far along the reader of a message with spares is. That needs no passphrase, so it follows the
// puzzles as they are typed.

import { Refusal, call } from "../api.js";
import { find, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { presentLanguage, t } from "../wording.js";

/** @import { Progress } from "../api.js" */

const bar = find("reveal-bar", HTMLProgressElement);
const lane = new Lane();

/** The language and the puzzles of the last request. */
let asked = "";
/** @type {string[]} Those of them that are no part of the message. */
let strangers = [];

/**
 * @param {string[]} puzzles Each has exactly one solution.
 * @param {() => void} redraw Called once it is known which are strangers.
 */
export function follow(puzzles, redraw) {
  const text = puzzles.join("\n");
  const wanted = `${presentLanguage()} ${text}`;
  if (wanted === asked) return;
  asked = wanted;
  lane.run(find("reveal-progress", HTMLElement), async (signal) => {
    const { isWhole, progress, leftOut } = await look(text, signal);
    strangers = leftOut.map((number) => puzzles[number - 1]);
    const soFar = progress ? describe(progress) : "";
    say("reveal-progress", isWhole ? t("progress-whole") : soFar);
    show("reveal-bar", isWhole || progress?.is_sure === true);
    bar.max = progress?.needed ?? 1;
    bar.value = progress?.found ?? 1;
    redraw();
  });
}

/**
 * @param {string} cells
 * @returns {boolean} Whether this puzzle is no part of the message that the others belong to.
 */
export function isStranger(cells) {
  return strangers.includes(cells);
}

/**
 * Any other refusal is left for Reveal to show.
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<{isWhole: boolean, progress: Progress | null, leftOut: number[]}>}
 */
async function look(text, signal) {
  if (text === "") return { isWhole: false, progress: null, leftOut: [] };
  try {
    /** @type {{left_out?: number[]}} */
    const reply = await call("sudoku/reveal", { text, from: "line", search: false }, signal);
    return { isWhole: true, progress: null, leftOut: reply.left_out ?? [] };
  } catch (error) {
    if (!(error instanceof Refusal) || signal.aborted) throw error;
    const { progress } = error;
    return { isWhole: false, progress, leftOut: progress?.is_sure ? progress.left_out : [] };
  }
}

/**
 * @param {Progress} progress
 * @returns {string}
 */
function describe({ found, needed, is_sealed: isSealed, is_sure: isSure }) {
  if (found >= needed) return t("progress-enough");
  const state = t("progress-state", { found, needed });
  if (!isSure) return t("progress-unsure", { state });
  const missing = needed - found;
  return isSealed
    ? t("progress-sealed", { state, missing })
    : t("progress-open", { state, missing });
}
