// A verdict in words, and what must be said beside it to be fair to the program.

import { make } from "../elements.js";
import { makeListing } from "../solve/listing.js";
import { decimal, t } from "../wording.js";
import { missingFeature } from "./diagnostics.js";
import { verdictOf } from "./judge.js";
import { editor } from "./sources.js";

/** @import { Remark } from "./diagnostics.js" */
/** @import { Standing, Trial, Verdict } from "./judge.js" */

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
  if (verdict === null) return makeBanner(null, t("undecided"), ...lines);
  if (doubts.length > 0) return makeBanner(null, t("in-doubt"), ...lines, doubts[0].message);
  return makeBanner(verdict, t("verdict", { verdict }), ...lines);
}

/**
 * @param {Trial} trial
 * @param {Remark[]} doubts
 * @returns {HTMLElement}
 */
export function makeRunVerdict(trial, doubts) {
  if (trial.row?.verdict !== "AC") return makeVerdict(verdictOf(trial), doubts);
  const line = t("run-time", { seconds: decimal(trial.row.seconds, 2) });
  return makeBanner("AC", t("run-right"), line);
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
      ? t("points", { points })
      : t("points-between", { least: points, most: most_points });
  return makeVerdict(
    verdict,
    doubts,
    `${earned} ${t("tests-passed", { passed, count: tests.length })}`,
  );
}

/**
 * @param {string} messages
 * @param {Remark[]} remarks
 * @returns {HTMLElement[]}
 */
export function makeCompileError(messages, remarks) {
  const feature = missingFeature(messages);
  const lack = feature && t("missing-feature", { feature });
  const banner = lack
    ? makeBanner(null, t("undecided"), lack)
    : makeBanner("CE", t("not-compiled"));
  const summary = make("summary", {}, t("compiler-details"));
  const listing = makeListing(t("compiler-says"), messages);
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
    const button = make(
      "button",
      { onclick: () => editor.goTo(remark) },
      t("remark-line", { line: remark.line }),
    );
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
  return [...obstacles].map((it) =>
    make("p", { className: "obstacle" }, t("obstacle", { obstacle: it })),
  );
}

/**
 * @param {number} seconds The statement's time limit.
 * @param {number} factor
 * @param {Trial[]} trials
 * @returns {HTMLElement}
 */
export function makeSpeedNote(seconds, factor, trials) {
  const limit = decimal(seconds * factor, 1);
  const sentences = [
    factor > 1 ? t("speed-slower", { factor, seconds, limit }) : t("speed-same", { seconds }),
  ];
  if (trials.some((trial) => trial.near_time_limit)) {
    sentences.push(t("speed-near"));
  }
  return make("p", { className: "quiet", id: "desk-speed" }, sentences.join(" "));
}
