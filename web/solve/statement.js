// A task's statement, with its examples.

import { make } from "../elements.js";
import { t } from "../wording.js";
import { makeListing, makePair, makeProse } from "./listing.js";
import { makePlaygroundLink } from "./playground.js";

/** @import { TaskName } from "./tab.js" */

/**
 * @typedef {object} Statement
 * @property {string} rules HTML.
 * @property {{runs: {input: string, output: string}[], note: string}[]} examples
 * @property {number} seconds The time limit.
 */

/**
 * @param {TaskName} task
 * @param {Statement} statement
 * @returns {HTMLElement[]}
 */
export function makeStatement(task, { rules, examples }) {
  const sections = examples.map(({ runs, note }, index) => {
    const pairs = runs.map(({ input, output }, earlier) => {
      const run = earlier + 1;
      return makePair(
        makeListing(runs.length > 1 ? t("input-of-run", { run }) : t("input"), input),
        makeListing(runs.length > 1 ? t("output-of-run", { run }) : t("output"), output),
      );
    });
    const heading = make("h3", {}, t("example", { number: index + 1 }));
    const bar = make("div", { className: "bar" }, heading, makePlaygroundLink(task, runs[0].input));
    return make("section", { className: "fields example" }, bar, ...pairs, makeProse(note));
  });
  return [makeProse(rules), ...sections];
}
