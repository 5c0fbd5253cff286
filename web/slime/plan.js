// The planner's plan from the present position.
//
// The latest plan is kept for as long as the player follows it. A new search after each action
// could pick another plan each time, and its hints could lead in a circle.

import { call, sentence } from "../api.js";
import { onLanguage, t } from "../wording.js";

/**
 * @typedef {object} Plan
 * @property {SlimeAction[]} actions
 * @property {number | null} lower_bound No plan has fewer actions.
 * @property {string | null} reason Why the board cannot be won, if it cannot.
 * @property {SlimeFrame[]} frames The start, and then the board after each action.
 */

const SEARCH_SECONDS = 1;

/** @type {Plan | null} */
let latest = null;
// Its captions are in the language in which it was fetched.
onLanguage(() => {
  latest = null;
});

/**
 * @param {string[]} rows
 * @returns {Plan | null} The rest of the latest plan, if that passes through this board.
 */
export function knownPlan(rows) {
  if (!latest) return null;
  const board = rows.join("\n");
  const played = latest.frames.findLastIndex((frame) => frame.rows.join("\n") === board);
  if (played < 0) return null;
  const [present, ...later] = latest.frames.slice(played);
  /** @type {SlimeFrame} */
  const start = {
    ...present,
    action: null,
    kind: "start",
    spawned: [],
    caption: t("plan-start"),
  };
  return {
    ...latest,
    actions: latest.actions.slice(played),
    frames: [start, ...later],
    // A shorter plan from here would, after the actions played, beat the bound for the start.
    lower_bound: (latest.lower_bound ?? 0) - played,
  };
}

/**
 * @param {string[]} rows
 * @param {AbortSignal} signal
 * @returns {Promise<Plan>} The known plan, or else the result of a new search.
 */
export async function findPlan(rows, signal) {
  const known = knownPlan(rows);
  if (known) return known;
  const request = { board: rows.join("\n"), seconds: SEARCH_SECONDS };
  /** @type {Plan} */
  const plan = await call("slime/plan", request, signal);
  latest = plan;
  return plan;
}

/**
 * @param {Plan} plan
 * @param {number} lowerBound
 * @returns {string} How long the plan is beside the bound, or why there is none.
 */
export function describePlan({ actions, reason }, lowerBound) {
  if (reason) return sentence(reason);
  if (actions.length === 0) return t("plan-no-slime");
  const count = actions.length;
  if (lowerBound === count) return t("plan-shortest", { count });
  return t("plan-bounded", { count, bound: lowerBound });
}
