// The tests of a suite and its points.

import { sentence } from "../api.js";
import { make } from "../elements.js";
import { decimal, presentLanguage, t } from "../wording.js";

/** @import { Standing, Trial } from "./judge.js" */

const SIGNS = { passed: "✓", failed: "✗", undecided: "?", skipped: "–", waiting: "" };

/**
 * @param {Standing["tests"][number]} test
 * @param {Trial[]} trials
 * @returns {{state: keyof typeof SIGNS, words: string, row?: Trial["row"]}}
 */
function describe({ name, is_skipped }, trials) {
  const trial = trials.find(({ subject }) => subject.test === name);
  if (is_skipped) return { state: "skipped", words: t("test-skipped") };
  if (!trial) return { state: "waiting", words: t("test-waiting") };
  const { row } = trial;
  if (!row) return { state: "undecided", words: t("undecided") };
  return {
    state: row.verdict === "AC" ? "passed" : "failed",
    words: t("verdict", { verdict: row.verdict }),
    row,
  };
}

/**
 * @param {Standing["tests"]} tests
 * @param {Trial[]} trials
 * @returns {HTMLElement} A small square for each test. The table says the same in words.
 */
export function makeStrip(tests, trials) {
  const squares = tests.map((test) => {
    const { state, words } = describe(test, trials);
    const title = `${test.name}: ${words}`;
    return make("span", { className: `is-${state}`, title }, SIGNS[state]);
  });
  return make("div", { className: "strip", ariaHidden: "true" }, ...squares);
}

/**
 * @param {Standing["tests"]} tests
 * @param {Trial[]} trials
 * @returns {HTMLElement}
 */
export function makeTable(tests, trials) {
  const headings = [t("table-test"), t("table-verdict"), t("table-time"), t("table-memory")].map(
    (text) => make("th", {}, text),
  );
  const rows = tests.map((test) => {
    const { state, words, row } = describe(test, trials);
    const used = row
      ? [`${decimal(row.seconds, 2)} s`, `${Math.ceil(row.megabytes)} MB`]
      : ["", ""];
    const cells = [test.name, words, ...used].map((text) => make("td", {}, text));
    return make("tr", { className: `is-${state}`, title: row?.reason ?? "" }, ...cells);
  });
  const table = make("table", { id: "desk-tests" }, make("tr", {}, ...headings), ...rows);
  return make("details", {}, make("summary", {}, t("all-tests")), table);
}

/**
 * @param {Standing} standing
 * @returns {HTMLElement[]} The subtasks, if there are several, and the hint for the next.
 */
export function makeScore({ subtasks, hint }) {
  if (subtasks.length < 2) return [];
  const items = subtasks.map(({ about, earned, points }) => {
    const share = make(
      "strong",
      {},
      [earned, points].map((it) => it.toLocaleString(presentLanguage())).join(" / "),
    );
    return make("li", { className: earned > 0 ? "is-passed" : "" }, share, sentence(about));
  });
  const list = make("ol", { className: "subtasks", ariaLabel: t("subtasks") }, ...items);
  if (!hint) return [list];
  const summary = make("summary", {}, t("subtask-hint"));
  return [list, make("details", {}, summary, make("p", {}, hint))];
}
