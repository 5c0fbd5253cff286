// A task's statement, with its examples.

import { make } from "../elements.js";
import { makeListing, makePair, makeProse } from "./listing.js";
import { makePlaygroundLink } from "./playground.js";

/** @import { TaskName } from "./tab.js" */

/**
 * @typedef {object} Statement
 * @property {string} rules HTML.
 * @property {{runs: {input: string, output: string}[], note: string}[]} examples
 * @property {number} seconds The time limit.
 */

const ONE_RUN = [{ input: "Input", output: "Output" }];
const TWO_RUNS = [
  { input: "Input of the first run", output: "Output of the first run" },
  { input: "Input of the second run", output: "Output of the second run" },
];

/**
 * @param {TaskName} task
 * @param {Statement} statement
 * @returns {HTMLElement[]}
 */
export function makeStatement(task, { rules, examples }) {
  const sections = examples.map(({ runs, note }, index) => {
    const titles = runs.length > 1 ? TWO_RUNS : ONE_RUN;
    const pairs = runs.map(({ input, output }, run) =>
      makePair(makeListing(titles[run].input, input), makeListing(titles[run].output, output)),
    );
    const heading = make("h3", {}, `Example ${index + 1}`);
    const bar = make("div", { className: "bar" }, heading, makePlaygroundLink(task, runs[0].input));
    return make("section", { className: "fields example" }, bar, ...pairs, makeProse(note));
  });
  return [makeProse(rules), ...sections];
}
