// A verdict in words, and what must be said beside it to be fair to the program.

import { make } from "../elements.js";
import { makeListing } from "../solve/listing.js";
import { missingFeature } from "./diagnostics.js";
import { verdictOf } from "./judge.js";
import { editor } from "./sources.js";

/** @import { Remark } from "./diagnostics.js" */
/** @import { Standing, Trial, Verdict } from "./judge.js" */
/** @import { Obstacle } from "./programs.js" */

/** @type {Record<Verdict, string>} */
export const VERDICTS = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Too slow",
  MLE: "Too much memory",
  OLE: "Too much output",
  RE: "Crashed",
};
export const UNDECIDED = "This browser cannot decide";
const IN_DOUBT = "It fails here, but the browser may be the cause";

/** @type {Record<Obstacle, string>} */
const OBSTACLES = {
  stack:
    "The recursion goes deeper than this browser's stack allows. If it never ends, that is a bug. " +
    "If it does, the program may be right: a loop with a stack of your own will run here too.",
  memory:
    "The program asks for more memory than the limit. A judge counts only the part that is " +
    "really used, which this browser cannot see. Smaller arrays will settle it.",
  exception:
    "The program throws an exception, and C++ in the browser cannot catch one. " +
    "If your “catch” is meant to handle it, the program may be right.",
  module:
    "The program imports a module that Python in the browser does not have. " +
    "Check its name; only the standard library is here.",
};
const MOST_REMARKS = 5;

/**
 * @param {Verdict | "CE" | null} verdict Null if the browser cannot say.
 * @param {string} title
 * @param {...string} lines
 * @returns {HTMLElement}
 */
function makeBanner(verdict, title, ...lines) {
  const paragraphs = lines.map((line) => make("p", {}, line));
  const banner = make("div", { id: "verdict" }, make("h3", {}, title), ...paragraphs);
  banner.dataset.verdict = verdict ?? "";
  return banner;
}

/**
 * @param {Verdict | null} verdict
 * @param {Remark[]} doubts
 * @param {...string} lines
 * @returns {HTMLElement}
 */
function makeVerdict(verdict, doubts, ...lines) {
  if (verdict === null) return makeBanner(null, UNDECIDED, ...lines);
  if (doubts.length > 0) return makeBanner(null, IN_DOUBT, ...lines, doubts[0].message);
  return makeBanner(verdict, VERDICTS[verdict], ...lines);
}

/**
 * @param {Trial} trial
 * @param {Remark[]} doubts
 * @returns {HTMLElement}
 */
export function makeRunVerdict(trial, doubts) {
  if (trial.row?.verdict !== "AC") return makeVerdict(verdictOf(trial), doubts);
  const line = `It took ${trial.row.seconds.toFixed(2)} s. Press Judge to run all the tests.`;
  return makeBanner("AC", "Right on this input", line);
}

/**
 * @param {Standing} standing
 * @param {Trial[]} trials
 * @param {Remark[]} doubts
 * @returns {HTMLElement}
 */
export function makeSuiteVerdict({ verdict, points, most_points, tests }, trials, doubts) {
  const passed = trials.filter((trial) => verdictOf(trial) === "AC").length;
  const earned =
    points === most_points
      ? `${points} of 100 points.`
      : `At least ${points} and at most ${most_points} of 100 points.`;
  return makeVerdict(verdict, doubts, `${earned} ${passed} of ${tests.length} tests passed.`);
}

/**
 * @param {string} messages
 * @param {Remark[]} remarks
 * @returns {HTMLElement[]}
 */
export function makeCompileError(messages, remarks) {
  const feature = missingFeature(messages);
  const lack = `The program needs “${feature}”, which C++ in the browser lacks. It may be right.`;
  const banner = feature ? makeBanner(null, UNDECIDED, lack) : makeBanner("CE", "Does not compile");
  const summary = make("summary", {}, "The details");
  const listing = makeListing("What the compiler says", messages);
  const isPlaced = remarks.some(({ severity }) => severity === "error");
  return [banner, ...makeRemarks(remarks), make("details", { open: !isPlaced }, summary, listing)];
}

/**
 * @param {Remark[]} remarks
 * @returns {HTMLElement[]} A list, in which each leads to its line. Errors come first.
 */
export function makeRemarks(remarks) {
  const sorted = remarks.toSorted((one, other) => one.severity.localeCompare(other.severity));
  const items = sorted.slice(0, MOST_REMARKS).map((remark) => {
    const button = make("button", { onclick: () => editor.goTo(remark) }, `Line ${remark.line}`);
    return make("li", { className: `is-${remark.severity}` }, button, remark.message);
  });
  return items.length > 0 ? [make("ul", { className: "remarks" }, ...items)] : [];
}

/**
 * @param {Trial[]} trials
 * @returns {HTMLElement[]} A note for each kind of obstacle.
 */
export function makeObstacles(trials) {
  const obstacles = new Set(trials.flatMap(({ obstacle }) => obstacle ?? []));
  return [...obstacles].map((it) => make("p", { className: "obstacle" }, OBSTACLES[it]));
}

/**
 * @param {number} seconds The statement's time limit.
 * @param {number} factor
 * @param {Trial[]} trials
 * @returns {HTMLElement}
 */
export function makeSpeedNote(seconds, factor, trials) {
  const limit = (seconds * factor).toFixed(1);
  const sentences = [
    factor > 1
      ? `This browser was measured at ${factor} times the time of our reference machine, ` +
        `so the limit of ${seconds} s is ${limit} s here.`
      : `This browser was measured to keep up with our reference machine, so the limit is ${seconds} s.`,
  ];
  if (trials.some((trial) => trial.near_time_limit)) {
    sentences.push("A test ended near that limit, so another judge may decide it otherwise.");
  }
  return make("p", { className: "quiet", id: "desk-speed" }, sentences.join(" "));
}
